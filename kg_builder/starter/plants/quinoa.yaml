name: quinoa
kind: crop
category: cereal
scientific_name: Chenopodium quinoa
aliases: [quinua, क्विनोआ, 藜麦]
facts:
  description: Quinoa is a broad-leaved annual grown for its protein-rich seed.
  family: Amaranthaceae
  sowing_depth: 0.5–2 cm
  seed_rate: 4–10 kg/ha
  germination_time: 3–7 days
  plant_spacing: 10–30 cm
  row_spacing: 40–60 cm
  optimal_ph: {text: 5.5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–9.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 14–18 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 2–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–150 days
  crop_cycle: {text: 90–240 days, credit: FAO EcoCrop}
  crop_yield: 1–3 t/ha
  height: 1–2 m
  origin: Quinoa comes from the Andes.
  uses: Quinoa seed is cooked like rice or ground into gluten-free flour.
  planting_method: Sow quinoa shallowly in a fine, weed-free seedbed and thin the seedlings.
  planting_time: Sow quinoa in spring or in rabi, so that it flowers before days pass about 32 °C.
  water: Quinoa stands drought once established and dislikes wet soil.
  optimal_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–2600 mm, credit: FAO EcoCrop}
  soil: Quinoa likes well-drained sandy loam and tolerates salt.
  frost_tolerance: Quinoa stands light frost except while it flowers.
  harvest: Harvest quinoa in dry weather when the leaves have dropped and the seed is hard.
  toxicity: Quinoa seed has a bitter saponin coat that should be rinsed off before cooking.
