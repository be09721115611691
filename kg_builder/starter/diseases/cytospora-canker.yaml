name: cytospora canker
kind: disease
category: fungus
hosts: [spruce, peach, cherry, plum, apricot, poplar, willow]
facts:
  description: Cytospora canker is a fungal bark disease of stressed trees.
  symptoms:
    - Branches die one at a time above sunken, oozing patches of bark dotted with tiny pimples.
    - On spruce, lower branches turn brown first and are streaked with white resin.
    - On peach and cherry, amber gum surrounds a long, dark canker with rolled edges.
  treatment: Cut out dead branches in dry weather, water in drought and avoid bark wounds. Sprays do not cure it.
