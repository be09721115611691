name: dusty miller
kind: plant
category: herbaceous
scientific_name: Jacobaea maritima
facts:
  description: Dusty miller is a silver-leaved bedding plant for sun and dry soil, which often survives mild winters. Cut it back by half when leggy. The leaves are poisonous if eaten.
