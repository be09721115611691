name: sassafras
kind: plant
category: tree
scientific_name: Sassafras albidum
facts:
  description: Sassafras is a suckering tree of eastern North America with aromatic oval, mitten-shaped and three-lobed leaves. The dried leaves make filé powder. The root once flavoured root beer, but its safrole is now banned in food.
