name: catmint
kind: plant
category: flower
aliases: [nepeta]
facts:
  description: Catmint is a drought-tolerant, deer-resistant perennial with blue flowers, for full sun in zones 3–8. Shear it by half after the first flush and it blooms again.
