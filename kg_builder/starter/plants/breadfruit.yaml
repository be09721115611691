name: breadfruit
kind: crop
category: fruit
scientific_name: Artocarpus altilis
facts:
  description: Breadfruit is a tree of the wet lowland tropics, from New Guinea and the Pacific, whose large starchy fruit is roasted, boiled or fried like potato. Trees from root suckers bear in 3–5 years.
  frost_tolerance: Breadfruit is frost tender, so protect it or bring it under cover where winters freeze.
  planting_method: To grow breadfruit, plant a rooted sucker or grafted tree in deep, drained soil, 10 m from others, where it stays above about 16 °C. Water young trees in dry spells and prune to keep the fruit within reach.
  uses: Breadfruit is a starchy staple that is roasted, boiled or fried like potato, or dried for gluten-free flour. The name comes from its bread-like smell and texture when cooked.
  origin: Breadfruit is grown today across the Pacific islands, the Caribbean and South and South-East Asia. Captain Bligh carried it from Tahiti to the Caribbean in 1793.
