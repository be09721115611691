name: date palm
kind: crop
category: fruit
scientific_name: Phoenix dactylifera
aliases: [khajur, khajoor, खजूर, dátil]
facts:
  description:
    - Date palm is a tall desert palm grown for its very sweet fruit.
    - Dates are the fruit of the date palm, and hang in bunches of hundreds. Only female trees bear, giving about 50–100 kg a year, and growers pollinate them by hand from a few males.
  family: Arecaceae
  varieties: Medjool, Deglet Noor and Barhi are leading dates.
  propagation:
    - Date palms are grown from offshoots or tissue culture, since half of seedlings are male.
    - To sprout a date stone, soak it for two days and keep it in damp paper or mix at 25–30 °C (77–86 °F) for three to eight weeks. Use a deep pot. It makes a slow houseplant and will not fruit indoors.
  planting_time: Plant date palms in spring or late summer.
  plant_spacing: 8–10 m
  optimal_ph: {text: 6.5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 6–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 26–45 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–52 °C, credit: FAO EcoCrop}
  hardiness_zone: 9–11
  time_to_bearing: 4–8 years
  height: 15–25 m
  light: Date palms need full sun.
  water: Date palms need deep, regular irrigation but dry air as the fruit ripens.
  optimal_rainfall: {text: 200–300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 100–400 mm, credit: FAO EcoCrop}
  soil:
    - Date palms like deep sandy loam and tolerate salt.
    - {text: "The best location for a khajur (date palm) plantation has long, very hot, dry summers, no rain at ripening, deep sandy loam and ample irrigation. In India that means Kutch, western Rajasthan and south-western Punjab and Haryana. Humid areas rot the fruit.", conditions: [South Asia]}
  harvest:
    - Dates ripen five to seven months after pollination.
    - Dates ripen about six to seven months after pollination, from late summer to autumn. Workers climb the palms or use lifts to pick the fruit or cut down whole bunches.
  yield: A mature date palm gives about 50–120 kg a year.
  pests: Red palm weevil is the worst date palm pest.
  pollination: Female date palms are pollinated by hand, one male serving up to about 50.
  frost_tolerance: Mature date palms survive brief frosts to about -7 °C, though the leaves are scorched.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young date palm trees, with the mulch clear of the trunk.
  origin:
    - Date palm comes from the region around the Persian Gulf.
    - The leading producers of dates today are Egypt, Saudi Arabia, Algeria and Iran.
    - Dates are grown in the United States in California's Coachella Valley and around Yuma, Arizona. Kutch in Gujarat is India's main area.
  uses:
    - Date palm is grown for its sweet fruit, and for leaves used in thatch and baskets.
    - Dates have about 280 calories per 100 g and are about two-thirds sugar, with 7–8 g of fibre and plenty of potassium.
  planting_method:
    - Plant date palm as a rooted offshoot or tissue-cultured plant, with its heart above the soil and water line.
    - {text: "To grow date palm in north-west India, plant offshoots or tissue-culture plants of Barhee, Halawy or Khunezi 8 m apart, with one male per 10–20 females. Hand-pollinate in February–March and harvest at the crisp doka stage before the monsoon.", conditions: [South Asia]}
  lifespan:
    - Date palm is a palm that crops for 60 years or more.
    - A date palm can live for over 100 years and crops well for about 40–60, after which it is usually too tall to harvest easily.
  toxicity: Dates are safe to eat, but the stones can choke pets and the leaf spines cause deep wounds.
  storage: Dried dates keep for months in an airtight box, and about a year in a fridge.
  companions: Alfalfa, vegetables and citrus are traditionally grown under date palms.
  fertilizer: A bearing date palm needs about 50 kg of farmyard manure and roughly 1–1.5 kg N, 0.5 kg P2O5 and 1 kg K2O a year. Apply the manure in winter, and the nitrogen half before flowering and half after fruit set.
  temperature: Date palms need a desert climate with very hot, rainless summers, and plenty of water at the roots from an oasis or irrigation. Rain at ripening rots the fruit.
  reproduction: Date palms are reproduced from offshoots at the base of the trunk, or by tissue culture. Seeds sprout readily, but half the seedlings are fruitless males and the rest are unlike the parent.
relations:
  is_a: [palm]
