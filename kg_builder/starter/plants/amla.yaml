name: amla
kind: crop
category: fruit
scientific_name: Phyllanthus emblica
synonyms: [Emblica officinalis]
aliases: [aonla, indian gooseberry, nellikai, nelli, आंवला]
facts:
  description: Amla is a tough Indian tree with sour green fruit very rich in vitamin C.
  family: Phyllanthaceae
  uses: Amla is made into pickles, preserves, juice and hair oil.
  varieties: NA-7, Chakaiya, Krishna and Kanchan are common amla varieties.
  propagation: Amla is budded or grafted onto seedlings.
  planting_time: Plant amla at the start of the monsoon.
  plant_spacing: 6–9 m
  optimal_ph: {text: 6–8, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–29 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 14–35 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–5 years
  height: 8–18 m
  light: Amla needs full sun.
  water: Water amla every two to three weeks in dry weather after fruit set, but not during flowering.
  optimal_rainfall: {text: 1500–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4200 mm, credit: FAO EcoCrop}
  soil: Amla grows in most drained soils, including fairly alkaline ones.
  harvest: Pick amla in late autumn or winter, when it turns greenish yellow.
  yield: A mature amla tree gives about 50–150 kg a year.
  pests: Amla pests include bark-eating caterpillar and shoot gall maker.
  diseases: Rust is the main amla disease.
  pollination: Plant two or more amla varieties for good fruit set.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young amla trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young amla trees, with the mulch clear of the trunk.
  origin:
    - Amla comes from India and tropical South-East Asia.
    - Most of the world's amla crop is grown in India.
  planting_method: Plant grafted amla in a wide hole with the graft well above the soil, then stake, water and mulch it.
  fertilizer: Give amla well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
  lifespan: Amla is a tree that can crop for 50 years or more.
  toxicity: Amla fruit is safe to eat, fresh or preserved.
  pruning: Prune amla after harvest to remove dead and crossing wood, keeping four to six main branches.
  storage: Amla keeps for about a week fresh, and for months when dried, candied or pickled.
