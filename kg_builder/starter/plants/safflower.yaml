name: safflower
kind: crop
category: oilseed
scientific_name: Carthamus tinctorius
aliases: [kusum, kardi, kardai, cártamo]
facts:
  description: Safflower is a spiny, deep-rooted annual oilseed of dry regions.
  family: Asteraceae
  sowing_depth: 3–5 cm
  seed_rate: 10–25 kg/ha
  plant_spacing: 15–20 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–45 °C, credit: FAO EcoCrop}
  time_to_harvest: 115–150 days
  crop_cycle: {text: 120–245 days, credit: FAO EcoCrop}
  crop_yield: 0.8–2 t/ha
  height: 0.5–1.5 m
  origin:
    - Safflower comes from western Asia.
    - The leading producers of safflower today are Kazakhstan and Russia.
    - Maharashtra and Karnataka grow most of India's safflower, and California is a leading state in the United States.
  uses: Safflower gives cooking oil, birdseed and a dye from its petals.
  planting_method:
    - Drill safflower into deep soil with plenty of stored moisture.
    - For seed treatment of safflower, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow safflower (kardi, kusum) in India, drill 4–5 kg of seed per acre at 45 × 20 cm in deep black soil from late September to mid-October. Thin at three weeks, irrigate once before the soil cracks if you can, and harvest at 120–135 days, in the morning when the spines are softer.", conditions: [South Asia]}
  planting_time: Sow safflower in early rabi, or in early spring in cold climates.
  water: Safflower stands drought well and rots in wet soil.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1400 mm, credit: FAO EcoCrop}
  fertilizer:
    - Safflower typically gets 30–60 kg N and 20–40 kg P2O5 per hectare; go by a soil test.
    - Rainfed safflower needs about 25–40 kg N and 25 kg P2O5 per hectare, drilled at sowing. An irrigated crop takes about half as much again.
  harvest: Harvest safflower when the leaves and bracts are brown and dry.
  pests:
    - Aphids are the main pest of safflower.
    - To control aphids in safflower, sow early and spray the border rows first, with thiamethoxam, acetamiprid or dimethoate, as soon as colonies appear, following the label. Late crops can be ruined.
  diseases:
    - The main diseases of safflower are alternaria leaf spot, wilt and root rot.
    - For disease control in safflower, rotate crops, avoid waterlogging and treat the seed with Trichoderma against wilt. Spray mancozeb when Alternaria leaf spot appears after rain, following the label.
  propagation: Safflower is grown from seed.
  varieties:
    - Well-known kinds of safflower include spiny and spineless types, and high-oleic and high-linoleic oil types.
    - {text: "Safflower varieties for India include A 1, Bhima, PBNS 12 and Phule Kusuma, and spineless NARI 6.", conditions: [South Asia]}
  light: Safflower needs full sun.
  soil: Safflower grows best in deep, well-drained soil that stores moisture, such as black cotton soil.
  lifespan: Safflower is an annual.
  storage: Dry safflower seed to about 8% moisture and store it somewhere cool and dry, as damp oilseed soon heats and turns rancid.
  companions: Rotate safflower with sorghum, wheat or chickpea.
  weeds: Weed safflower about three weeks after sowing, and again two to three weeks later.
  pollination: Safflower is mostly self-pollinating, though bees raise the yield.
  germination_time: 4–14 days
  drought_tolerance: Safflower is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Safflower does not tolerate shade, so grow it on open ground clear of trees.
