name: dusty miller
kind: plant
category: herbaceous
scientific_name: Jacobaea maritima
facts:
  description: Dusty miller is a silver-leaved bedding plant for sun and dry soil, which often survives mild winters. Cut it back by half when leggy. The leaves are poisonous if eaten.
  pruning: Cut leggy dusty miller back by half, and remove the yellow flowers to keep the foliage silver. The plant often survives winter in zones 7–10 if the soil drains well.
