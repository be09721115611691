name: grape hyacinth
kind: plant
category: flower
scientific_name: Muscari
aliases: [muscari]
facts:
  description: Grape hyacinths are small, blue spring bulbs that spread freely in sun or part shade. Leaves appearing in autumn are normal. Lift and divide them after flowering.
  symptoms: Grape hyacinths normally send up their leaves in autumn, and these come to no harm in winter. Clumps that are all leaf need dividing. To limit spreading, remove the seed heads and dig out spare bulbs.
  frost_tolerance: Grape hyacinth is frost hardy once established.
