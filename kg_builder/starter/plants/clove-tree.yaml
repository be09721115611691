name: clove tree
kind: crop
category: spice
scientific_name: Syzygium aromaticum
synonyms: [Eugenia caryophyllata]
aliases: [laung, लौंग]
facts:
  description:
    - Clove is a tropical evergreen tree whose dried flower buds are the spice.
    - Cloves are the dried, unopened flower buds of an evergreen tree from the Moluccas in Indonesia. The name comes from the Latin for nail.
  family: Myrtaceae
  origin:
    - Clove comes from the Maluku Islands of Indonesia.
    - Most of the world's clove crop is grown in Indonesia, followed by Madagascar.
  plant_spacing: 6–8 m
  time_to_bearing: 6–8 years
  light: Young clove trees need shade.
  harvest: Pick clove buds when they turn from green to pink, before they open, and dry them in the sun.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young clove tree trees, with the mulch clear of the trunk.
  uses:
    - The clove tree is grown for its dried flower buds, used as a spice and for oil.
    - Clove oil is mostly eugenol, which numbs toothache but can burn the gums. Most of Indonesia's cloves go into kretek cigarettes.
  planting_method:
    - Plant clove seedlings 18–24 months old in compost-filled pits, and shade them while young.
    - To grow clove, plant 18–24-month-old seedlings 6–7 m apart in rich, drained soil in a humid, partly shaded site. Mulch and irrigate in summer. Trees flower from about seven years; pick the buds as they turn pink and sun-dry them for four or five days.
  planting_time: Plant clove trees at the start of the rainy season.
  water: Water clove trees through the dry season, above all in their first three or four years.
  soil: Clove trees grow best in deep, well-drained loam rich in humus.
  height: 8–15 m
  lifespan: The clove tree is an evergreen that can live for over a century.
  propagation: Propagate clove trees from fresh seed.
  storage: Dry cloves in the sun for four or five days until they snap, then keep them airtight.
  companions: Clove trees are often grown among coconut, areca or coffee.
  fertilizer: A clove tree of 15 years needs about 50 kg of manure, 300 g N, 250 g P2O5 and 750 g K2O a year, split between the start and end of the monsoon. It yields about 2–4 kg of dried buds.
  diseases: For leaf rot and twig dieback in clove, prune dead shoots, improve drainage and spray Bordeaux mixture before the monsoon, following the label. Young trees also die back from sun and drought, so shade and water them.
  frost_tolerance: Clove tree is frost tender, so protect it or bring it under cover where winters freeze.
  temperature: Clove trees need a humid tropical climate, about 20–30 °C with 1,500–2,500 mm of rain, and do best on islands and hills near the sea.
