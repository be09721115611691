name: baby's breath
kind: plant
category: flower
scientific_name: Gypsophila
aliases: [gypsophila]
facts:
  description: Baby's breath has clouds of tiny white flowers and likes sun and limy, well-drained soil. Barely cover the seed, which sprouts in 10–20 days.
