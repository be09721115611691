name: pearl millet
kind: crop
category: cereal
scientific_name: Cenchrus americanus
synonyms: [Pennisetum glaucum, Pennisetum typhoides]
aliases: [bajra, bajri, kambu, cumbu, sajja, bulrush millet, बाजरा, mijo perla]
facts:
  description: Pearl millet is a tall cereal with candle-like heads that stands more heat and drought than other grain crops.
  optimal_rainfall: {text: 400–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 200–1700 mm, credit: FAO EcoCrop}
  sowing_depth: 2–3 cm
  seed_rate:
    - 3–5 kg/ha for grain
    - 10–12 kg/ha for fodder
  germination_time: 3–5 days
  plant_spacing: 10–15 cm
  row_spacing: 45–60 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 25–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 65–100 days
  crop_cycle: {text: 60–120 days, credit: FAO EcoCrop}
  crop_yield: 1–3.5 t/ha
  height: 1.5–3 m
  origin:
    - Pearl millet was domesticated in the West African Sahel.
    - Most of the world's pearl millet crop is grown in India and the dry parts of Africa.
  varieties: Indian pearl millets include HHB 67 Improved, RHB 177 and the iron-rich Dhanashakti.
  soil: Pearl millet does best in light, sandy loam and cannot stand waterlogging.
  fertilizer: Pearl millet typically gets 40–80 kg N and 20–40 kg P2O5 per hectare, with half the nitrogen at sowing; go by a soil test.
  pests: The main pests of pearl millet are white grubs, shoot fly, stem borers and birds.
  diseases: The main diseases of pearl millet are downy mildew (green ear), blast, ergot, smut and rust.
  pollination: Pearl millet is mostly cross-pollinated by wind.
  propagation: Pearl millet is grown from seed.
  lifespan: Pearl millet is an annual.
  companions: Rotate pearl millet with cluster bean, cowpea, mung bean or chickpea.
  toxicity: Pearl millet grain is safe to eat unless it carries ergot, but droughted or heavily fertilised fodder can hold enough nitrate to poison cattle.
  planting_method:
    - Drill pearl millet shallowly in rows into a fine, moist seedbed, and thin it after two to three weeks.
    - For seed treatment of pearl millet, float off ergot bodies in salt water, rinse and dry the seed, and use a locally approved dressing against downy mildew, following its label.
relations:
  is_a: [millet]
