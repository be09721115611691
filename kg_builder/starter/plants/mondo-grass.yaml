name: mondo grass
kind: plant
category: herbaceous
scientific_name: Ophiopogon japonicus
aliases: [dwarf mondo]
facts:
  description: Mondo grass is a slow, evergreen, grass-like ground cover for shade in zones 6–10.
  planting_method: To plant dwarf mondo grass, pull it into small rooted tufts and set them 8–10 cm (3–4 in) apart, crowns at soil level, in weed-free soil. Water regularly; it takes two or three years to knit together.
