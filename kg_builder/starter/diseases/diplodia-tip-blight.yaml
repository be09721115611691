name: diplodia tip blight
kind: disease
category: fungus
hosts: [pine]
facts:
  description: Diplodia tip blight is a fungal disease of mature, stressed pines.
  symptoms:
    - New shoots die with short, brown, resin-soaked needles, starting on the lower branches.
    - Tiny black dots cover the cone scales and the bases of dead needles.
  treatment: Prune dead tips in dry weather, clear cones and water in drought. Protect opening buds with propiconazole, following the label.
