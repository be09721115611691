name: sunn hemp
kind: crop
category: fibre
scientific_name: Crotalaria juncea
aliases: [sun hemp, sanai, सनई]
facts:
  description: Sunn hemp is a fast, tall tropical legume, unrelated to true hemp.
  family: Fabaceae
  uses:
    - Sunn hemp is grown as a green manure and for fibre, and suppresses root-knot nematodes.
    - As green manure in orchards and vegetable fields, bury sunn hemp at 40–50 days, as it starts to flower and before stems turn fibrous. Leave two or three weeks before planting the next crop.
  seed_rate: 25–60 kg/ha
  planting_time: Sow sunn hemp with the first rains, or once the soil is above 20 °C.
  harvest: Dig sunn hemp in at early flowering, about 45–60 days after sowing.
  toxicity: Sunn hemp seed can poison livestock, so do not graze it once pods form.
  origin: Sunn hemp comes from South Asia.
  planting_method:
    - Drill or broadcast sunn hemp into warm, moist soil, and plough it in at early flowering for green manure.
    - For seed treatment of sunn hemp, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow sunn hemp as green manure, broadcast 20–25 kg of seed per acre on well-drained land before or with the first rains, and plough it in at 45–50 days, as flowering starts. Sunn hemp does not stand waterlogging; choose dhaincha on wet or sodic soil.
  light: Sunn hemp needs full sun.
  water: Sunn hemp stands drought once established, but not waterlogging.
  soil: Sunn hemp grows in most soils that drain well.
  frost_tolerance: Sunn hemp is killed by frost.
  fertilizer: Sunn hemp fixes its own nitrogen and needs only some phosphorus on poor soil.
  height: 1.5–3 m
  lifespan: Sunn hemp is an annual.
  diseases: The main diseases of sunn hemp are wilt and anthracnose.
  propagation: Sunn hemp is grown from seed.
  companions: Rotate sunn hemp with rice, wheat, sugarcane or vegetables, which use the nitrogen it leaves.
  weeds: A thick stand of sunn hemp smothers most weeds.
  pollination: Sunn hemp is pollinated by large bees.
  sowing_depth: 2–3 cm
  germination_time: 3–7 days
  drought_tolerance: Sunn hemp is drought tolerant once established, but yields more with water in long dry spells.
