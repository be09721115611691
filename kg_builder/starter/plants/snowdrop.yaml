name: snowdrop
kind: plant
category: flower
scientific_name: Galanthus nivalis
facts:
  description: Snowdrops are late-winter bulbs for moist part shade. Dry bulbs often fail, so plant or divide them just after flowering, while still in leaf.
  planting_method: Plant snowdrops 8–10 cm deep in moist soil under deciduous trees. Dry bulbs often fail, so buy or divide them just after flowering while still in leaf. The bulbs are poisonous.
  frost_tolerance: Snowdrop is frost hardy once established.
  shade_tolerance: Snowdrop tolerates shade, and suits a spot that gets only a few hours of sun.
