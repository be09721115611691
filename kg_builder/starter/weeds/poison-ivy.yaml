name: poison ivy
kind: weed
category: woody weed
scientific_name: Toxicodendron radicans
synonyms: [Rhus radicans]
hosts: [lawn grass]
facts:
  description: Poison ivy is a North American vine or low shrub whose oil causes a blistering rash.
  symptoms:
    - Each leaf has three pointed leaflets, the middle one on a longer stalk.
    - Old vines are hairy, like rope, and have no thorns.
    - Leaves turn red in autumn and the berries are whitish.
  prevention: Check fences and tree bases for seedlings and remove them while small, with your skin covered.
  treatment:
    - Wearing waterproof gloves and long sleeves, dig out and bag poison ivy, or cut it and treat the stump with a locally approved herbicide, following its label.
    - Never burn poison ivy, as the smoke can badly injure the lungs.
  toxicity: All parts of poison ivy, even dead ones, give most people a rash, so wash skin and tools at once with soap and water.
relations:
  controlled_by: [hand weeding]
