name: grevillea
kind: plant
category: shrub
scientific_name: Grevillea
facts:
  description: Grevilleas are Australian evergreens with spidery flowers that draw nectar-feeding birds. Give them sun, sharp drainage and light tip pruning. Use only low-phosphorus fertiliser, as ordinary feeds can kill them.
