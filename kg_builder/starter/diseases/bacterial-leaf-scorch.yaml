name: bacterial leaf scorch
kind: disease
category: bacterium
hosts: [oak, elm, american sycamore, maple, oleander, mulberry]
facts:
  description: Bacterial leaf scorch is a Xylella infection spread by sap-feeding insects.
  symptoms: Leaf margins turn brown behind a yellow band in late summer, on more branches each year, despite watering.
  treatment: Leaf scorch of this kind has no cure; have a laboratory confirm it, and report it where Xylella is a quarantine disease. Water, mulch and remove dead limbs.
