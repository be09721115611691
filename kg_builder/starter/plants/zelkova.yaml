name: zelkova
kind: plant
category: tree
scientific_name: Zelkova serrata
facts:
  description: Zelkova is a vase-shaped shade tree, 15–20 m tall, often planted in place of elm. Thin its crowded, narrow forks while it is young to prevent splitting.
