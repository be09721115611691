name: orchid cactus
kind: plant
category: houseplant
scientific_name: Epiphyllum
aliases: [queen of the night, epiphyllum, night-blooming cereus]
facts:
  description: Orchid cactus has flat, trailing stems and huge flowers, which in queen of the night last one night. Give it filtered sun, a tight pot and a cool, dryish winter to set buds. Cuttings flower in two or three years.
