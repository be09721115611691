name: foxtail millet
kind: crop
category: cereal
scientific_name: Setaria italica
aliases: [kangni, kakun, thinai, navane, korra, italian millet, कंगनी, 谷子]
facts:
  description: Foxtail millet is a quick cereal with bristly, drooping heads.
  seed_rate: 8–10 kg/ha for grain
  plant_spacing: 8–10 cm
  row_spacing: 25–30 cm
  optimal_temperature: 20–30 °C
  time_to_harvest: 75–100 days
  crop_yield: 1–2.5 t/ha
  height: 0.9–1.5 m
  origin: Foxtail millet was domesticated in northern China.
  fertilizer: Foxtail millet typically gets 40 kg N, 20 kg P2O5 and 20 kg K2O per hectare; go by a soil test.
  pests: Shoot fly and birds are the main pests of foxtail millet.
  diseases: The main diseases of foxtail millet are blast, rust, smut and downy mildew.
relations:
  is_a: [millet]
