name: bald cypress
kind: plant
category: tree
scientific_name: Taxodium distichum
facts:
  description: Bald cypress is a conifer for wet or ordinary acid soil that naturally turns rusty and drops all its needles in autumn, as larch and dawn redwood do. Browning in summer means drought or mites.
  symptoms: Bald cypress turns rusty and drops all its needles each autumn, which is normal. Summer browning means drought or mites. The woody knees that rise from its roots can be cut off below the soil without harm.
