name: choisya
kind: plant
category: shrub
scientific_name: Choisya ternata
aliases: [mexican orange blossom]
facts:
  description: Choisya is a rounded evergreen with scented white flowers, for a sheltered spot in drained soil. Prune after flowering; it regrows from hard cutting. Frost browns the tips, and wet roots cause dieback.
