name: flowering quince
kind: plant
category: shrub
scientific_name: Chaenomeles
facts:
  description: Flowering quince is a tough, thorny shrub with red, pink or white blossom in early spring.
  pruning: Prune flowering quince just after it blooms, removing a third of the oldest stems and shortening the rest. An overgrown bush can be cut to 15–30 cm (6–12 in), at the cost of a year's flowers.
