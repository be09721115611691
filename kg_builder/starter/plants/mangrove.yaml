name: mangrove
kind: plant
category: tree
scientific_name: Rhizophora
facts:
  description:
    - Mangroves are tropical coastal trees that grow in salt water on stilt roots, protecting shores and sheltering young fish. Their seeds sprout on the tree and float away. Cutting them is often illegal.
    - Mangroves survive in salt water by filtering out salt at the roots or shedding it through the leaves. Breathing roots, called pneumatophores, stick up from the mud to take in air.
  reproduction: "Many mangroves are viviparous: the seed sprouts while still on the tree, then drops and floats away to root in the mud. The seedlings are thus dispersed by water."
  origin: Indonesia has the largest area of mangroves. The Sundarbans, in Bangladesh and West Bengal, is the largest single mangrove forest.
