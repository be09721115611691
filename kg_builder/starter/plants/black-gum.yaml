name: black gum
kind: plant
category: tree
scientific_name: Nyssa sylvatica
aliases: [tupelo]
facts:
  description: Black gum or tupelo is a slow, sturdy shade tree, 10–15 m tall, with scarlet autumn leaves. Plant it young, in moist, acid soil, as its taproot makes it hard to move.
