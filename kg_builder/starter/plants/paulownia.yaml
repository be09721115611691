name: paulownia
kind: plant
category: tree
scientific_name: Paulownia tomentosa
aliases: [empress tree, princess tree]
facts:
  description: Paulownia or empress tree has huge furry leaves and lilac flowers, and can grow 3 m in a year. The wood is light and stable, but the tree is invasive in the eastern United States and resprouts when cut.
