name: flowering cherry
kind: plant
category: tree
aliases: [ornamental cherry, weeping cherry, cherry blossom, sakura]
facts:
  description: Flowering cherries are trees grown for their pink or white spring blossom instead of fruit.
  family: Rosaceae
  hardiness_zone: 5–8
  height: 4–12 m
  light: Flowering cherries need full sun.
  soil: Flowering cherries need well-drained soil.
  pruning: Prune flowering cherries lightly in dry summer weather, and remove shoots from below the graft.
  diseases: Flowering cherries get bacterial canker, shot hole, brown rot and black knot.
  toxicity: Flowering cherry leaves, above all when wilted, and crushed stones release cyanide and can poison pets and livestock.
