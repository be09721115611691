name: canna
kind: plant
category: flower
scientific_name: Canna
aliases: [canna lily]
facts:
  description: Cannas are tall, tender perennials with broad leaves and bright flowers, and are not true lilies.
  family: Cannaceae
  planting_time: Plant canna rhizomes about 10 cm deep after the last frost.
  height: 0.6–2.5 m
  light: Cannas need full sun.
  water: Cannas like plenty of water.
  frost_tolerance: Where the ground freezes, lift canna rhizomes after the first frost and store them frost-free.
  toxicity: Cannas are not toxic to dogs or cats.
