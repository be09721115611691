name: tomatillo
kind: crop
category: vegetable
scientific_name: Physalis philadelphica
synonyms: [Physalis ixocarpa]
aliases: [mexican husk tomato, tomate verde]
facts:
  description: Tomatillo is a sprawling annual with tart fruit inside a papery husk.
  family: Solanaceae
  sowing_depth: 0.5 cm
  germination_time: 7–14 days
  plant_spacing: 60–90 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–31 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–90 days from transplanting
  height: 0.6–1.5 m
  origin: Tomatillo comes from Mexico and Central America.
  uses: Tomatillos are the base of green salsa.
  planting_method:
    - Raise tomatillos in pots, plant at least two out deep, and cage them.
    - To grow tomatillos, raise them like tomatoes and plant at least two, 90 cm (3 ft) apart, in full sun with cages. Pick when the fruit fills and splits its husk.
  planting_time: Sow tomatillos indoors about six weeks before the last frost and plant out after it.
  light: Tomatillos need full sun.
  water: Give tomatillos about 25 mm of water a week.
  optimal_rainfall: {text: 700–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–1100 mm, credit: FAO EcoCrop}
  frost_tolerance: Tomatillos are killed by frost.
  harvest: Pick tomatillos when the fruit fills and splits its husk.
  pollination: Tomatillos cannot pollinate themselves, so grow two or more plants.
  toxicity: Only the full-sized tomatillo fruit is eaten; the leaves and husks are poisonous.
  varieties: Well-known kinds of tomatillo include Toma Verde, Rendidora and Purple.
  soil: Tomatillo grows best in warm, well-drained loam.
  fertilizer: Feed tomatillo with compost at planting and little nitrogen, which gives leaves rather than fruit.
  lifespan: Tomatillo is an annual.
  pests:
    - The main pests of tomatillo are flea beetles, three-lined potato beetles and aphids.
    - Holes in tomatillo leaves are usually from flea beetles or three-lined potato beetles, whose slimy grubs carry their own droppings. Pick off the grubs and orange eggs, and cover young plants with mesh.
  propagation: Propagate tomatillo from seed.
  storage: Tomatillo keeps for two to three weeks in its husks in a fridge.
  companions: Rotate tomatillo with beans or cereals, and avoid following tomato, pepper or potato.
  weeds: Weed tomatillo by hand or with a shallow hoe while the plants are small, then mulch between them.
  symptoms: Tomatillos with many flowers but empty husks usually lack a partner, as one plant cannot pollinate itself. Grow two or more together. Husks also form well before the fruit fills them, and heat stops setting for a while.
