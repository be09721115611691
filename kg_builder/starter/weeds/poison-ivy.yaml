name: poison ivy
kind: weed
category: woody weed
scientific_name: Toxicodendron radicans
synonyms: [Rhus radicans]
hosts: [lawn grass]
facts:
  description:
    - Poison ivy is a North American vine or low shrub whose oil causes a blistering rash.
    - Poison ivy has leaves in threes, the middle leaflet on a longer stalk, set alternately along a thornless stem, and old vines are hairy. Virginia creeper has five leaflets, brambles have thorns, and box elder has leaves in opposite pairs. If unsure, do not touch.
  symptoms:
    - Each leaf has three pointed leaflets, the middle one on a longer stalk.
    - Old vines are hairy, like rope, and have no thorns.
    - Leaves turn red in autumn and the berries are whitish.
  prevention: Check fences and tree bases for seedlings and remove them while small, with your skin covered.
  treatment:
    - Wearing waterproof gloves and long sleeves, dig out and bag poison ivy, or cut it and treat the stump with a locally approved herbicide, following its label.
    - Never burn poison ivy, as the smoke can badly injure the lungs.
  toxicity: All parts of poison ivy, even dead ones, give most people a rash, so wash skin and tools at once with soap and water.
  control: To remove poison ivy, wear disposable gloves and long sleeves, dig small plants from moist soil and bag them. For large roots, or vines on a tree, cut the stem and paint the stump with triclopyr or glyphosate, following the label, and repeat on regrowth. Dead stems still cause a rash; never burn them.
relations:
  controlled_by: [hand weeding]
