name: bougainvillea
kind: plant
category: climber
scientific_name: Bougainvillea
aliases: [bougainvillaea, bugambilia, buganvilla]
facts:
  description:
    - Bougainvillea is a thorny South American climber with brilliant papery bracts.
    - The true flowers of bougainvillea are the tiny white tubes in the middle of three coloured bracts. The plant is named after the French explorer Louis-Antoine de Bougainville.
  family: Nyctaginaceae
  flowering:
    - Bougainvillea flowers in flushes, best in strong sun when kept rather dry.
    - Bougainvillea blooms best with six or more hours of sun, a snug pot and soil that dries between waterings. Too much water or nitrogen gives only leaves. The plant drops its leaves after cold, shipping or repotting, and regrows in a few weeks if kept warm and barely moist.
  propagation: Bougainvillea is grown from semi-ripe or hardwood cuttings.
  planting_time: Plant bougainvillea in warm weather, without disturbing its brittle roots.
  plant_spacing: 2–3 m
  optimal_ph: 5.5–6.5
  optimal_temperature: 20–32 °C
  hardiness_zone: 9–11
  height: 3–12 m
  light: Bougainvillea needs at least six hours of direct sun.
  water: Water bougainvillea deeply, then let the soil dry.
  soil: Bougainvillea needs sharply drained soil.
  frost_tolerance:
    - Frost damages bougainvillea, so overwinter it above about 7 °C.
    - Bougainvillea is frost tender, so protect it or bring it under cover where winters freeze.
  fertilizer: Feed bougainvillea lightly, as too much nitrogen stops flowering.
  pruning:
    - Prune bougainvillea in late winter and trim it after each flush.
    - Prune bougainvillea after each flush of colour, and harder in early spring, wearing thick gloves; it flowers on new growth. Tie it to its support. Disturb the roots as little as possible, and protect it from frost.
  pests:
    - Aphids, mealybugs and caterpillars attack bougainvillea.
    - Small black pellets on bougainvillea leaves, with scalloped edges, are the droppings of looper caterpillars that feed at night. Pick them off or spray Bt, following the label. Black specks that move are aphids.
  container: Bougainvillea flowers well when slightly pot-bound.
  origin: Bougainvillea comes from South America.
  uses: Bougainvillea is grown for its bright bracts, on walls, as a hedge or in pots.
  varieties: Well-known kinds of bougainvillea include Barbara Karst, San Diego Red and California Gold.
  planting_method: Plant bougainvillea in a hot, sunny spot without breaking the root ball, as its roots are brittle.
  lifespan: Bougainvillea is a woody perennial that lives for decades where there is little frost.
  diseases: The main diseases of bougainvillea are leaf spot and root rot.
  toxicity: Bougainvillea is at most mildly poisonous, but its thorns can cause a rash and chewing it can upset a pet's stomach.
  symptoms: Bougainvillea drops its leaves and bracts after a move, a chill or overwatering, and usually regrows in warmth and full sun. Scalloped leaf edges are from small night-feeding caterpillars, which Bt controls, following the label.
  drought_tolerance: Bougainvillea is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  shade_tolerance: Bougainvillea does not tolerate shade, and grows thin and weak without full sun.
