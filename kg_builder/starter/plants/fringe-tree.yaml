name: fringe tree
kind: plant
category: tree
scientific_name: Chionanthus virginicus
facts:
  description: Fringe tree is a small tree, 4–6 m tall, with fragrant, thread-like white flowers in late spring. Leafing out very late is normal. Grow it in sun or part shade in moist soil.
