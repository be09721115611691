name: vetiver
kind: crop
category: herb
scientific_name: Chrysopogon zizanioides
aliases: [khus, vettiver]
facts:
  description: Vetiver is a deep-rooted clump grass grown for its fragrant roots and as a hedge against erosion.
  planting_method: To grow vetiver, plant slips with the rains, at 60 × 30–45 cm in sandy soil for roots or 10–15 cm apart along the contour for a soil-holding hedge. Dig roots for oil at 12–18 months.
  uses: Vetiver, a grass native to India, is planted in contour hedges to stop erosion. Its roots give a perfume oil (khus) and are woven into cooling mats.
  yield: Vetiver gives about 2–4 t/ha of dry root and roughly 15–30 kg of oil. Dig in the dry season, then wash the roots and dry them in shade.
  drought_tolerance: Vetiver is drought tolerant once established, and needs watering only in its first season and in long dry spells.
