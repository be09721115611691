name: serviceberry
kind: plant
category: tree
scientific_name: Amelanchier
aliases: [juneberry, shadbush, saskatoon]
facts:
  description: Serviceberries are small trees or shrubs with white spring blossom, purple berries and bright autumn leaves.
  family: Rosaceae
  hardiness_zone: 4–8 for most kinds
  height: 2–8 m
  light: Serviceberries grow in sun or partial shade.
  soil: Serviceberries like moist, well-drained, slightly acid soil.
  pruning: Prune serviceberry in late winter, removing dead wood and unwanted suckers.
  diseases: Serviceberries get rust, fire blight, leaf spot and powdery mildew.
  toxicity: Ripe serviceberries are edible, but the leaves and twigs can release cyanide and harm livestock.
