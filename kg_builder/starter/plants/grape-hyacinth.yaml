name: grape hyacinth
kind: plant
category: flower
scientific_name: Muscari
aliases: [muscari]
facts:
  description: Grape hyacinths are small, blue spring bulbs that spread freely in sun or part shade. Leaves appearing in autumn are normal. Lift and divide them after flowering.
