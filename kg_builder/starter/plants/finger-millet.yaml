name: finger millet
kind: crop
category: cereal
scientific_name: Eleusine coracana
aliases: [ragi, mandua, madua, nachni, रागी]
facts:
  description: Finger millet is a tufted cereal with finger-like heads of tiny, calcium-rich grain.
  seed_rate:
    - 8–10 kg/ha when drilled
    - 4–5 kg/ha when transplanted
  plant_spacing: 8–12 cm
  row_spacing: 22–30 cm
  optimal_ph: 5–7.5
  optimal_temperature: 20–30 °C
  time_to_harvest: 95–135 days
  crop_yield: 1.5–4 t/ha
  height: 0.6–1.2 m
  origin: Finger millet comes from the highlands of East Africa.
  varieties: Indian finger millets include GPU 28, GPU 67, ML 365 and Indaf 9.
  planting_method: Drill finger millet shallowly, or transplant seedlings three to four weeks old.
  fertilizer: Finger millet typically gets 40–60 kg N, 20–40 kg P2O5 and 20–30 kg K2O per hectare; go by a soil test.
  pests: The main pests of finger millet are pink stem borer, aphids and earhead caterpillars.
  diseases: Blast is the main disease of finger millet.
relations:
  is_a: [millet]
