name: variegation reversion
kind: disease
category: disorder
hosts: [euonymus, holly, hosta, maple, ivy, pothos, monstera, weigela]
facts:
  description: Reversion is a variegated plant's return to plain green.
  symptoms: Strong shoots with plain green leaves grow out of a variegated plant.
  treatment: Reversion is not a disease. Cut green shoots back to variegated growth before they take over, and give good light.
