name: nemesia
kind: plant
category: flower
scientific_name: Nemesia
facts:
  description: Nemesia is a cool-season bedding plant with small, often scented flowers. Keep it moist in sun or part shade. When heat stops it blooming, shear it by half for an autumn flush.
