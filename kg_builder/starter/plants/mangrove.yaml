name: mangrove
kind: plant
category: tree
scientific_name: Rhizophora
facts:
  description: Mangroves are tropical coastal trees that grow in salt water on stilt roots, protecting shores and sheltering young fish. Their seeds sprout on the tree and float away. Cutting them is often illegal.
