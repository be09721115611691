name: damping off
kind: disease
category: oomycete
aliases: [damping-off, seedling rot, seedling blight, आर्द्र गलन, 猝倒病]
hosts: [tomato, pepper, eggplant, brassica, cucurbit, onion, lettuce, spinach, beet, bean, pea, basil, tobacco, papaya, cotton, {text: soybean, credit: Plant Stress Ontology}, rice, petunia, amaranth, arugula, chamomile, dill, fennel, marigold, mesclun, microgreens, neem, quinoa]
facts:
  description: Damping off is a rot that kills seeds and young seedlings in wet soil.
  symptoms:
    - Seedlings topple over and die, with the stem thin, pinched and brown at soil level.
    - Seeds rot and fail to come up, leaving bare patches.
    - Roots are brown and mushy, and white threads may show on the soil.
    - A soft, water-soaked lesion forms on the stem below the seed leaves (hypocotyl), and the seedling collapses while still green.
    - Losses spread in circles through a tray or bed, and survivors are stunted, with tough, wiry stems.
  cause: Damping off is caused by soil moulds such as Pythium and Rhizoctonia, favoured by overwatering, crowding, cold soil and still air.
  prevention: Sow thinly in clean trays of fresh mix or in raised nursery beds, water sparingly and give warmth, light and moving air.
  treatment: Collapsed seedlings cannot be saved, so remove them, let the surface dry and resow in clean mix.
relations:
  caused_by: [{text: Pythium, credit: Plant Stress Ontology}, {text: Rhizoctonia solani, credit: Plant Stress Ontology}, Fusarium]
  controlled_by: [drainage, potting mix, seed treatment, Trichoderma, sanitation, soil solarisation]
