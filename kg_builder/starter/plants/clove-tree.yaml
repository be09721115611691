name: clove tree
kind: crop
category: spice
scientific_name: Syzygium aromaticum
synonyms: [Eugenia caryophyllata]
aliases: [laung, लौंग]
facts:
  description: Clove is a tropical evergreen tree whose dried flower buds are the spice.
  family: Myrtaceae
  origin: Clove comes from the Maluku Islands of Indonesia.
  plant_spacing: 6–8 m
  time_to_bearing: 6–8 years
  light: Young clove trees need shade.
  harvest: Pick clove buds when they turn from green to pink, before they open, and dry them in the sun.
