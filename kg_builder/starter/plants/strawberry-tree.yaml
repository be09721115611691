name: strawberry tree
kind: plant
category: tree
scientific_name: Arbutus unedo
facts:
  description: The strawberry tree is a small Mediterranean evergreen with peeling bark and edible but bland red fruit. Grow it in sun and well-drained soil in zones 7–10.
