name: orchid cactus
kind: plant
category: houseplant
scientific_name: Epiphyllum
aliases: [queen of the night, epiphyllum, night-blooming cereus]
facts:
  description: Orchid cactus has flat, trailing stems and huge flowers, which in queen of the night last one night. Give it filtered sun, a tight pot and a cool, dryish winter to set buds. Cuttings flower in two or three years.
  propagation: To propagate orchid cactus, cut a 15–20 cm piece of stem, dry it for a week, and set it 3–5 cm deep, right way up, in barely moist, airy mix. Roots form in about a month.
