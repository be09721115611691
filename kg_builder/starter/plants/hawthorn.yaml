name: hawthorn
kind: plant
category: tree
scientific_name: Crataegus
aliases: [hawthorn tree]
facts:
  description: Hawthorns are small, thorny trees with spring blossom and red fruit, much used for hedges.
  family: Rosaceae
  hardiness_zone: 4–8 for most kinds
  height: 4–10 m
  light: Hawthorns flower best in full sun.
  pruning: Prune hawthorn in winter, outside the birds' nesting season.
  diseases: Hawthorns get rust, fire blight and leaf spot.
