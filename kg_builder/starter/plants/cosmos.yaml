name: cosmos
kind: plant
category: flower
scientific_name: Cosmos bipinnatus
aliases: [mexican aster]
facts:
  description: Cosmos is a tall Mexican annual with feathery leaves and daisy flowers.
  family: Asteraceae
  flowering: Cosmos flowers from midsummer until frost.
  planting_method:
    - Sow cosmos direct, or indoors four to six weeks before the last frost.
    - To grow cosmos, sow after the last frost in full sun and ordinary, unfed soil, 30–45 cm (12–18 in) apart, or one plant to a 25 cm (10 in) pot. Pinch the tips at 20–30 cm (8–12 in) and deadhead. Rich soil gives tall plants with few flowers.
  planting_time: Sow or plant cosmos outside after the last frost.
  sowing_depth: 0.5 cm
  germination_time: 5–10 days
  plant_spacing: 30–45 cm
  optimal_ph: 6–7.5
  height: 0.5–1.5 m
  light: Cosmos needs full sun.
  water: Established cosmos needs water only in dry spells.
  soil: Cosmos likes light, fairly poor soil.
  fertilizer: Feed cosmos little, as rich soil gives few flowers.
  pruning: Pinch young cosmos and deadhead often.
  pests: Slugs and aphids attack young cosmos.
  diseases: Cosmos gets powdery mildew and grey mould.
  origin: Cosmos comes from Mexico.
  uses: Cosmos is grown for summer flowers, for cutting and for pollinators.
  varieties: Well-known kinds of cosmos include Sensation, Sonata, Purity and the orange Bright Lights.
  frost_tolerance: Cosmos is killed by frost.
  lifespan: Cosmos is an annual.
  propagation: Propagate cosmos from seed.
  symptoms: Twisted, curling cosmos is usually caused by aphids or thrips in the tips, cold nights or weedkiller drift, and may grow out of it. Pull plants that are yellowed with green, deformed flowers, as they have aster yellows.
  shade_tolerance: Cosmos does not tolerate shade, and grows thin and weak without full sun.
