name: mahonia
kind: plant
category: shrub
scientific_name: Mahonia
aliases: [oregon grape]
facts:
  description: Mahonias are spiny evergreen shrubs for shade, with yellow flowers in winter or spring. Cut leggy stems back hard after flowering. Red leaves in winter are normal.
  pruning: Prune a leggy mahonia after flowering, cutting a third of the stems back to 30–60 cm, and they will branch. Red or purple leaves in winter are normal.
  shade_tolerance: Mahonia tolerates shade, and suits a spot that gets only a few hours of sun.
