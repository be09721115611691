name: black walnut
kind: plant
category: tree
scientific_name: Juglans nigra
aliases: [black walnut tree]
facts:
  description: Black walnut is a large North American tree grown for timber and hard-shelled nuts.
  family: Juglandaceae
  hardiness_zone: 4–9
  height: 20–35 m
  light: Black walnut needs full sun.
  companions: Black walnut releases juglone, which can wilt tomatoes, potatoes, peppers, apples and azaleas growing within reach of its roots.
  toxicity: Black walnut kernels are edible, but the shavings cause laminitis in horses, and the wood and mouldy nuts poison dogs.
