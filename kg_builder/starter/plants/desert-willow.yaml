name: desert willow
kind: plant
category: tree
scientific_name: Chilopsis linearis
facts:
  description: Desert willow is a small, drought-tolerant tree with pink trumpet flowers all summer. Give it full sun and good drainage. The tree is bare in winter and leafs out late.
