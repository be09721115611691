name: snowdrop
kind: plant
category: flower
scientific_name: Galanthus nivalis
facts:
  description: Snowdrops are late-winter bulbs for moist part shade. Dry bulbs often fail, so plant or divide them just after flowering, while still in leaf.
