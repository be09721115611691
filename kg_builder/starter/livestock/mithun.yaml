name: mithun
kind: livestock
category: ruminant
scientific_name: Bos frontalis
aliases: [gayal]
facts:
  description: The mithun is a large, semi-domesticated bovine of the forested hills of north-east India and its neighbours.
  family: Bovidae
  uses: Mithun are kept mainly for meat and for ceremonies.
  feed: Mithun browse freely on forest leaves, shrubs and grasses, and need regular salt and minerals.
  gestation: 270–300 days
  litter_size: 1 calf
  diseases: Foot-and-mouth disease is the most serious disease of mithun.
