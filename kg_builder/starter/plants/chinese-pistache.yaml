name: chinese pistache
kind: plant
category: tree
scientific_name: Pistacia chinensis
facts:
  description: Chinese pistache is a drought-tolerant shade tree, 8–12 m tall, with orange-red autumn leaves. Young trees are gawky and need training. Choose a male, as females seed freely.
