name: damping off
kind: disease
category: oomycete
aliases: [damping-off, seedling rot, seedling blight, आर्द्र गलन, 猝倒病]
hosts: [tomato, pepper, eggplant, brassica, cucurbit, onion, lettuce, spinach, beet, bean, pea, basil, tobacco, papaya, cotton, {text: soybean, credit: Plant Stress Ontology}, rice, petunia, amaranth, arugula, chamomile, dill, fennel, marigold, mesclun, microgreens, neem, quinoa, okra, coriander, zinnia, snapdragon, sunflower, maize, carrot, radish, chard, celery, pansy, impatiens, coffee]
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
  treatment:
    - Collapsed seedlings cannot be saved, so remove them, let the surface dry and resow in clean mix.
    - To control damping off in a tomato, chilli or brinjal nursery, sow thinly on raised, solarised beds, using seed treated with Trichoderma or captan. Water lightly in the morning. If seedlings topple, remove them and drench with copper oxychloride or metalaxyl-mancozeb, following the label.
    - For damping off in cowpea, beans or peas, treat seed with Trichoderma or thiram, sow on ridges and avoid waterlogging. Pull out collapsed seedlings and drench the patch with copper oxychloride, following the label.
    - For damping off in cabbage, cauliflower, onion or papaya nurseries, use raised beds or trays, treated seed and a rain shelter. Thin the seedlings, water less and drench with captan or copper oxychloride, following the label.
    - Damping off of paddy seedlings is a rot caused by soil and seed fungi, in which sprouts collapse at the base and die in patches in cold, crowded or stagnant nurseries. Drain the bed and drench the patches with carbendazim plus mancozeb, following the label. Prevent it with treated seed sown thinly on raised beds.
    - If seedlings keel over with a thin, pinched stem at soil level, that is damping off, and those plants cannot be saved. Remove them, take off any cover, let the surface dry and run a fan. Move healthy neighbours to fresh mix, and water from below.
relations:
  caused_by: [{text: Pythium, credit: Plant Stress Ontology}, {text: Rhizoctonia solani, credit: Plant Stress Ontology}, Fusarium]
  controlled_by: [drainage, potting mix, seed treatment, Trichoderma, sanitation, soil solarisation]
