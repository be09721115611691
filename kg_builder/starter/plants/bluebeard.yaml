name: bluebeard
kind: plant
category: shrub
scientific_name: Caryopteris
aliases: [caryopteris]
facts:
  description: Bluebeard is a small shrub with blue late-summer flowers loved by bees. Grow it in sun and well-drained soil, and cut it back to about 20 cm when the buds break in spring.
