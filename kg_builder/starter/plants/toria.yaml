name: toria
kind: crop
category: oilseed
scientific_name: Brassica rapa subsp. dichotoma
aliases: [lahi, तोरिया]
facts:
  description: Toria is a quick-maturing rapeseed of South Asia, grown as a catch crop between kharif and rabi.
  family: Brassicaceae
  seed_rate: 4–5 kg/ha when sown in rows
  row_spacing: 30 cm
  time_to_harvest: 80–100 days
  planting_time: Sow toria in early autumn, as the monsoon ends.
  harvest: Harvest toria when most pods have turned yellow.
  origin: Toria is an oilseed form of Brassica rapa long grown in northern and eastern India.
  uses: Toria is grown for its oilseed, as a short catch crop between kharif and late rabi crops.
  varieties:
    - Well-known kinds of toria include T-9, PT-303, Bhawani and TL-15.
    - {text: "Toria varieties for India include TL 15, TL 17, PT 303, T 9 and Bhawani in the north, and M 27, TS 36 and TS 38 in the north-east.", conditions: [South Asia]}
  planting_method:
    - Sow toria in rows in a fine, moist seedbed and thin it at about three weeks.
    - For seed treatment of toria, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow toria in north India, sow 1.5–2 kg of seed per acre in rows 30 cm apart in September, thin at three weeks and irrigate once at flowering. The crop ripens in 85–95 days, in time for late wheat. In Assam and the north-east, sow from mid-October to mid-November.", conditions: [South Asia]}
  light: Toria needs full sun.
  water: Water toria once at flowering if the soil is dry.
  soil: Toria grows best in well-drained sandy loam or loam.
  fertilizer:
    - Feed toria with nitrogen, phosphorus and sulphur at sowing; go by a soil test.
    - Toria needs about 50 kg urea and 50–75 kg single superphosphate per acre, all at sowing, because the crop is so short.
  lifespan: Toria is an annual.
  pests: The main pests of toria are mustard aphid, sawfly and painted bug.
  diseases: The main diseases of toria are alternaria blight, white rust and downy mildew.
  propagation: Toria is grown from seed.
  crop_yield: 0.8–1.5 t/ha
  storage: Dry toria seed to about 8% moisture and store it somewhere cool and dry, as damp oilseed soon heats and turns rancid.
  companions: Rotate toria with maize or rice before it and late wheat or sugarcane after it.
  weeds: Weed toria once, about three weeks after sowing.
  pollination: Toria is cross-pollinated by bees.
  sowing_depth: 2–4 cm
  germination_time: 3–7 days
