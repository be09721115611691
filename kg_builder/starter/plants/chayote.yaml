name: chayote
kind: crop
category: vegetable
scientific_name: Sicyos edulis
synonyms: [Sechium edule]
aliases: [chow chow, chowchow, choko, mirliton, iskut, 佛手瓜]
facts:
  description: Chayote is a perennial climber with pear-shaped, single-seeded fruit.
  optimal_rainfall: {text: 800–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–2600 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8, credit: FAO EcoCrop}
  plant_spacing: 200–300 cm
  optimal_temperature: {text: 19–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 120–180 days
  crop_yield: 25–60 t/ha
  longevity: 3–8 years
  origin: Chayote comes from Mexico and Central America.
  uses: Chayote fruit, shoots and tubers are all eaten.
  planting_method:
    - Plant a whole sprouted chayote on its side with the shoot showing, beside a strong trellis.
    - To grow chow chow (chayote), plant whole sprouted fruits in manured pits about 2.5 m apart at the start of the rains, and train the vines on a strong 2 m bower. It likes mild hill climates. Picking starts in five to six months; cut the vines back and manure them each winter.
  planting_time: Plant chayote after the last frost or with the first rains.
  frost_tolerance: Frost kills chayote vines, but mulched roots resprout if the soil does not freeze.
  harvest: Pick chayotes at 10–15 cm long while the skin is tender.
  size: Chayote vines climb for 10 m or more.
  toxicity: Chayote fruit, shoots and tubers are all eaten, though the raw sap can irritate the hands.
  storage: Chayote keeps for about four weeks at 7–10 °C, and sprouts if kept warm.
  propagation:
    - Propagate chayote by planting a whole sprouted fruit.
    - To grow chayote from a shop fruit, let it sprout indoors, then plant the whole fruit at a slant with the shoot showing, after frost. It needs a big trellis and fruits only as days shorten in autumn.
  lifespan: Chayote is a perennial vine where the ground does not freeze.
  varieties: {text: "Chow chow in India has few named varieties; growers choose between green-fruited and white-fruited local types, and the smooth green type usually sells best. Take planting fruit from a healthy, heavy-bearing vine nearby.", conditions: [South Asia]}
  diseases: Mosaic disease in chow chow is viral and has no cure. Uproot mottled, crinkled vines, replant only with fruit from healthy ones, and clear weeds and other sick gourds. Check whitefly and aphids with yellow sticky traps and neem oil, following the label.
  fertilizer: For chow chow, mix 10–15 kg of farmyard manure, 250 g of urea, 500 g of superphosphate and 500 g of muriate of potash into each pit in the course of a year. Hold the urea until vines are running, and repeat after the yearly pruning.
  pests: For fruit fly in chow chow, bury stung fruit and hang cue-lure traps under the bower. Spray neem oil for aphids, scale and mealybugs, following the label.
  yield: A chow chow vine gives about 25–30 kg of fruit or more in a year, and crops for three or four years. Pick while the skin is tender, before the seed starts to sprout.
relations:
  is_a: [cucurbit]
