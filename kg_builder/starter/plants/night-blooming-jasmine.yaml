name: night-blooming jasmine
kind: plant
category: shrub
scientific_name: Cestrum nocturnum
aliases: [night queen, raat ki rani]
facts:
  description: Night-blooming jasmine is a tender, poisonous shrub with a powerful evening scent. Give it sun, even moisture and pruning after flowering. Brown spots and edges usually follow erratic watering; remove the worst leaves.
