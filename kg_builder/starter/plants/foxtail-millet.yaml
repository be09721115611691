name: foxtail millet
kind: crop
category: cereal
scientific_name: Setaria italica
aliases: [kangni, kakun, thinai, navane, korra, italian millet, कंगनी, 谷子]
facts:
  description: Foxtail millet is a quick cereal with bristly, drooping heads.
  optimal_rainfall: {text: 500–700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.3, credit: FAO EcoCrop}
  seed_rate: 8–10 kg/ha for grain
  plant_spacing: 8–10 cm
  row_spacing: 25–30 cm
  optimal_temperature: {text: 16–26 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 75–100 days
  crop_cycle: {text: 60–120 days, credit: FAO EcoCrop}
  crop_yield: 1–2.5 t/ha
  height: 0.9–1.5 m
  origin:
    - Foxtail millet was domesticated in northern China.
    - The largest producer of foxtail millet today is China.
  fertilizer: Foxtail millet typically gets 40 kg N, 20 kg P2O5 and 20 kg K2O per hectare; go by a soil test.
  pests: Shoot fly and birds are the main pests of foxtail millet.
  diseases: The main diseases of foxtail millet are blast, rust, smut and downy mildew.
  propagation: Foxtail millet is grown from seed.
  toxicity: Foxtail millet grain is safe for people and has no gluten, but its hay can damage the kidneys and joints of horses, and stressed fodder can hold enough nitrate to poison cattle.
  pollination: Foxtail millet is mainly self-pollinating.
  planting_method:
    - Drill foxtail millet shallowly in rows into a fine, moist seedbed, and thin it after two to three weeks.
    - For seed treatment of foxtail millet, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow foxtail millet (kangni, korra), drill 3–4 kg of seed per acre about 2 cm deep in rows 25–30 cm apart at the start of the rains. Thin and weed at three weeks, and harvest at 80–95 days.
  frost_tolerance: Foxtail millet is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Foxtail millet is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
relations:
  is_a: [millet]
