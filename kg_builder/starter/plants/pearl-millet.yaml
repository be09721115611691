name: pearl millet
kind: crop
category: cereal
scientific_name: Cenchrus americanus
synonyms: [Pennisetum glaucum, Pennisetum typhoides]
aliases: [bajra, bajri, kambu, cumbu, sajja, bulrush millet, बाजरा, mijo perla]
facts:
  description: Pearl millet is a tall cereal with candle-like heads that stands more heat and drought than other grain crops.
  sowing_depth: 2–3 cm
  seed_rate:
    - 3–5 kg/ha for grain
    - 10–12 kg/ha for fodder
  germination_time: 3–5 days
  plant_spacing: 10–15 cm
  row_spacing: 45–60 cm
  optimal_ph: 6–8
  optimal_temperature: 25–35 °C
  time_to_harvest: 65–100 days
  crop_yield: 1–3.5 t/ha
  height: 1.5–3 m
  origin: Pearl millet was domesticated in the West African Sahel.
  varieties: Indian pearl millets include HHB 67 Improved, RHB 177 and the iron-rich Dhanashakti.
  soil: Pearl millet does best in light, sandy loam and cannot stand waterlogging.
  fertilizer: Pearl millet typically gets 40–80 kg N and 20–40 kg P2O5 per hectare, with half the nitrogen at sowing; go by a soil test.
  pests: The main pests of pearl millet are white grubs, shoot fly, stem borers and birds.
  diseases: The main diseases of pearl millet are downy mildew (green ear), blast, ergot, smut and rust.
  pollination: Pearl millet is mostly cross-pollinated by wind.
relations:
  is_a: [millet]
