name: nandina
kind: plant
category: shrub
scientific_name: Nandina domestica
aliases: [heavenly bamboo]
facts:
  description: Nandina is an evergreen shrub with red winter leaves, invasive in the southern United States, whose berries can poison birds and pets. To keep it full, cut a third of the tallest canes to the ground each spring.
  pruning: Prune nandina by cutting a third of the oldest canes to the ground in late winter, not by shearing. Remove the berries, which can poison birds and pets and spread it into woods.
