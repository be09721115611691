name: baptisia
kind: plant
category: flower
scientific_name: Baptisia australis
aliases: [false indigo]
facts:
  description: Baptisia is a long-lived, deep-rooted perennial with blue, pea-like flowers, for full sun. The seed pods naturally turn black as they ripen, and the leaves blacken late in the season or when bruised, so nothing is wrong.
