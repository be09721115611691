name: kokum
kind: crop
category: spice
scientific_name: Garcinia indica
facts:
  description: Kokum is an evergreen tree of India's west coast whose sour red rind is dried as a spice and made into syrup.
  planting_method: To grow kokum, plant female grafts 6 m apart with the monsoon, with about one male tree in ten. Water for the first two summers. Grafts bear in about five years.
