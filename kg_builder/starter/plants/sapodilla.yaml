name: sapodilla
kind: crop
category: fruit
scientific_name: Manilkara zapota
synonyms: [Achras zapota, Manilkara achras]
aliases: [sapota, chikoo, chiku, चीकू, chicozapote]
facts:
  description:
    - Sapodilla is an evergreen Central American tree with brown, malty-sweet fruit.
    - A sapodilla (chikoo or sapota) is a berry with rough brown skin, grainy flesh and a few shiny black seeds, which are not eaten. Unripe fruit is full of sticky latex and tannin.
  family: Sapotaceae
  varieties: Kalipatti, Cricket Ball and PKM 1 are popular sapodillas.
  propagation: Sapodilla is grafted, in India usually onto khirni seedlings.
  planting_time: Plant sapodilla at the start of the rains.
  plant_spacing: 8–10 m
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–34 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 11–42 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–11
  time_to_bearing: 3–5 years
  height: 8–20 m
  crop_yield: 15–25 t/ha
  light: Sapodilla needs full sun.
  water:
    - Water sapodilla every two weeks or so in dry weather.
    - Irrigate sapota every 10–15 days in summer and monthly in winter. Mature trees survive without water but drop more fruit.
  optimal_rainfall: {text: 1000–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2000 mm, credit: FAO EcoCrop}
  soil: Sapodilla likes deep, well-drained soil.
  fertilizer:
    - Feed sapodilla with manure and a balanced fertiliser at the start and end of the rains.
    - A sapota tree of ten years or more needs about 50 kg of farmyard manure, 1 kg N, 0.5 kg P2O5 and 0.5–1.5 kg K2O a year, split between the start and end of the monsoon.
  harvest:
    - Pick sapodilla when a light scratch shows yellow rather than green, and ripen it indoors.
    - Pick sapota when the skin turns dull brown, the scurf rubs off and a scratch shows yellow instead of green, with little latex. It softens in about five days.
  pests:
    - Sapodilla pests include bud borer, leaf webber and mealybugs.
    - For bud worm (bud borer) and leaf webber in sapota, remove webbed shoots and bored buds and set light traps. Spray neem seed kernel extract or Bt at peak flowering, or emamectin benzoate for heavy attacks, following the label.
  diseases:
    - Sapodilla gets leaf spot and sooty mould.
    - For leaf spot in sapota, which makes small reddish spots with pale centres in the rains, open the canopy and spray mancozeb or copper oxychloride, following the label.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young sapodilla trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young sapodilla trees, with the mulch clear of the trunk.
  origin:
    - Sapodilla comes from southern Mexico and Central America.
    - The largest producer of sapodilla today is India.
    - Gujarat, Karnataka and Maharashtra are the main sapota (chikoo) states of India.
  uses: Sapodilla is grown for its sweet brown fruit, and formerly for chewing-gum latex.
  planting_method:
    - Plant grafted sapodilla in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - {text: "To grow sapota (chikoo) in India, plant grafts on khirni rootstock 8–10 m apart with the monsoon, and remove shoots below the union. Kalipatti, Cricket Ball, PKM 1 and DHS 1 are good varieties. Bearing starts in the third or fourth year.", conditions: [South Asia]}
  lifespan: Sapodilla is a slow-growing evergreen tree that crops for many decades.
  toxicity: Ripe sapodilla flesh is safe to eat, but remove the hooked seeds, which can catch in the throat.
  pruning: Prune sapodilla only to remove rootstock shoots and dead or crowded branches.
  storage: Sapodilla keeps for about a week while it ripens, then a few days in a fridge.
  symptoms: Flower and fruit drop in sapota is mostly natural, but bud borer and dry soil add to it. Look for holed buds, irrigate regularly in summer, manure twice a year and grow more than one variety.
  yield: A sapota tree gives about 1,000–2,500 fruits a year from its tenth to fifteenth year, or roughly 15–25 t/ha.
  frost_tolerance: Sapodilla is frost tender, so protect it or bring it under cover where winters freeze.
  temperature: Sapodilla (chikoo) grows best in a warm, humid, frost-free tropical climate, especially near the coast, as it stands wind and salt.
