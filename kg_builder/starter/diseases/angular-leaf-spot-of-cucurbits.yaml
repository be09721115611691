name: angular leaf spot of cucurbits
kind: disease
category: bacterium
hosts: [cucumber, squash, melon]
facts:
  description: Angular leaf spot is a seed-borne bacterial disease spread by splashing water.
  symptoms:
    - Small, water-soaked, angular spots between the veins dry to tan and fall out, leaving ragged holes.
    - Milky drops under the leaves dry to a white crust.
  treatment: Water at the base, use clean seed, rotate for two years and spray copper early, following the label.
