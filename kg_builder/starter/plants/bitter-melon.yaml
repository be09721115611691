name: bitter melon
kind: crop
category: vegetable
scientific_name: Momordica charantia
aliases: [bitter gourd, bittergourd, karela, pavakkai, ampalaya, करेला, 苦瓜]
facts:
  description: Bitter melon is a slender tropical climber with warty, bitter fruit.
  optimal_rainfall: {text: 2000–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  sowing_depth: 2–3 cm
  seed_rate: 4–6 kg/ha
  germination_time: 6–15 days
  plant_spacing: 45–90 cm
  row_spacing: 150–250 cm
  optimal_temperature: {text: 22–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–75 days
  crop_cycle: {text: 50–70 days, credit: FAO EcoCrop}
  crop_yield: 10–25 t/ha
  uses: Unripe bitter melon is fried, stuffed, curried or juiced.
  varieties: Indian bitter melons include Pusa Do Mausami, Arka Harit, Priya and Preethi.
  planting_method: Soak bitter melon seed for a day, sow it in manured pits and train the vines over a trellis.
  fertilizer: Bitter melon typically gets 60–100 kg N, 40–60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
  harvest: Pick bitter melons every two or three days while firm and green.
  toxicity: Bitter melon seeds and their red coats can make children ill, and large amounts of the fruit or juice can lower blood sugar.
  lifespan: Bitter melon is an annual vine.
  origin: Bitter melon comes from Africa, and was domesticated in southern Asia.
  size: Bitter melon vines climb for 3–5 m.
  storage: Bitter melon keeps for two to three weeks at 10–12 °C, but only a few days in warmth.
relations:
  is_a: [cucurbit]
