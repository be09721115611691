name: linden
kind: plant
category: tree
scientific_name: Tilia
aliases: [basswood]
facts:
  description: Lindens are shade trees with heart-shaped leaves and fragrant summer flowers.
  pests: Lacy linden leaves are the work of Japanese beetles, sticky drips come from aphids, and red spikes are harmless mite galls. Established trees cope. Never use systemic insecticides on lindens, as they poison bees.
  frost_tolerance: Linden is frost hardy once established.
