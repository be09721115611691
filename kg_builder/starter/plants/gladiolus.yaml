name: gladiolus
kind: plant
category: flower
scientific_name: Gladiolus
aliases: [gladioli, gladiola, sword lily]
facts:
  description: Gladiolus is grown from corms for its tall flower spikes.
  family: Iridaceae
  flowering: Gladioli flower 70–100 days after planting.
  propagation: Gladioli are increased from the small cormels around the corm.
  planting_time: Plant gladioli in batches from the last frost, or in autumn on frost-free plains.
  sowing_depth: 10–15 cm
  plant_spacing: 10–20 cm
  optimal_ph: 6–7
  hardiness_zone: 8–10
  height: 0.6–1.5 m
  light: Gladioli need full sun.
  water: Give gladioli about 25 mm of water a week.
  soil: Gladioli like well-drained sandy loam.
  harvest: Cut gladioli when the lowest florets show colour, leaving four leaves.
  storage: Lift gladiolus corms in autumn, dry them and store them at 4–10 °C.
  pests: Thrips are the main gladiolus pest.
  diseases: Gladioli get fusarium corm rot and grey mould.
  toxicity: Gladioli, especially the corms, are poisonous to dogs, cats and horses.
