name: sedge grass
kind: plant
category: grass
scientific_name: Carex
aliases: [carex]
facts:
  description: Ornamental sedges are grass-like plants, many of them evergreen, for part shade and moist soil. Comb out dead leaves in spring, instead of cutting them hard. A clump flattened by pets or snow usually springs back or regrows.
