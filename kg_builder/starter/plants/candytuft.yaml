name: candytuft
kind: plant
category: flower
scientific_name: Iberis sempervirens
facts:
  description: Candytuft is a low evergreen covered in white flowers in spring. Grow it in sun and well-drained soil, and shear off a third after flowering.
