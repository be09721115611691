name: nasturtium
kind: plant
category: flower
scientific_name: Tropaeolum majus
aliases: [indian cress, capuchina]
facts:
  description:
    - Nasturtium is a bushy or trailing annual with round leaves and bright flowers.
    - Trailing nasturtiums normally grow 2–3 m (6–10 ft) long, and their leaf stalks are naturally tall. Indoors, long pale stems mean too little light. Grow them in sun and poor soil, as feeding gives leaves instead of flowers.
  family: Tropaeolaceae
  flowering: Nasturtiums flower from early summer until frost.
  uses: Nasturtium leaves, flowers and green seeds are edible and taste peppery.
  planting_method: Sow nasturtiums where they are to grow, after soaking the seed overnight.
  planting_time: Sow nasturtiums around the last frost.
  sowing_depth: 1–2 cm
  germination_time: 7–14 days
  plant_spacing: 25–30 cm
  optimal_ph: 6–7.5
  height: 0.3–3 m depending on type
  light: Nasturtiums flower best in full sun.
  water: Water nasturtiums when the topsoil dries.
  soil: Nasturtiums flower best in poor, well-drained soil.
  fertilizer: Do not feed nasturtiums, or they make leaves instead of flowers.
  frost_tolerance: Frost kills nasturtiums.
  pests:
    - Black aphids and cabbage white caterpillars attack nasturtiums.
    - Nasturtiums attract blackfly and cabbage white caterpillars. Hose off or pinch out infested shoots, and pick off caterpillars. Yellow old leaves and a slump in summer heat are normal.
  toxicity: Nasturtium leaves, flowers and green seeds are edible, and the plant is not toxic to dogs or cats.
  origin: Nasturtium comes from the Andes of South America.
  varieties: Well-known kinds of nasturtium include Jewel, Alaska, Empress of India and trailing types.
  lifespan: Nasturtium is grown as an annual.
  diseases: The main diseases of nasturtium are bacterial leaf spot and mosaic viruses.
  propagation: Propagate nasturtium from seed.
  pruning: Deadhead nasturtium and trim long stems to keep it flowering.
  symptoms: Nasturtiums that are all leaf have too rich a soil or too much shade. Yellowing follows heat or drought. Black clusters are aphids, and stripped leaves cabbage white caterpillars; pick or hose them off.
