name: flax
kind: crop
category: oilseed
scientific_name: Linum usitatissimum
aliases: [linseed, flaxseed, alsi, tisi, अलसी, lino, 亚麻]
facts:
  description:
    - Flax is a slender, blue-flowered annual grown for linseed and linen fibre.
    - Flax seed, or linseed, is the small, glossy brown or golden seed of the blue-flowered flax plant, about 40% oil and rich in omega-3 and fibre. It is eaten ground, pressed for oil and fed to stock. The stems give linen.
  family: Linaceae
  sowing_depth: 2–3 cm
  seed_rate:
    - 25–50 kg/ha for seed
    - 80–130 kg/ha for fibre
  germination_time: 5–10 days
  row_spacing: 15–30 cm
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 16–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–140 days
  crop_yield: 0.8–2 t/ha of seed
  height: 0.4–1.2 m
  origin:
    - Flax was domesticated in western Asia.
    - The leading producers of flax today are Russia, Kazakhstan and Canada for linseed, and France for fibre.
    - North Dakota grows most of the flaxseed in the United States, and Saskatchewan most of Canada's.
  uses:
    - Flax gives edible seed, linseed oil, oilcake and linen.
    - Linen is made from the stem fibres of flax, loosened by soaking (retting), then beaten, combed and spun. The seeds give linseed oil, used in paint and linoleum.
    - Flaxseed is one of the richest plant sources of omega-3 fat and is high in fibre. Ground seed is digested better than whole. Linseed oil also goes into paint, putty and linoleum.
  planting_method:
    - Drill flax shallowly into a firm, weed-free seedbed.
    - For seed treatment of flax, use a locally approved dry dressing, following its label, as wetted seed turns slimy and clumps.
    - {text: "To grow linseed (alsi) in India, drill 10–12 kg of seed per acre 3 cm deep in rows 25–30 cm apart, from October to mid-November. Weed at three and six weeks, irrigate at about 35 and 65 days if you can, and harvest when the capsules are brown.", conditions: [South Asia]}
  planting_time: Sow flax in early spring, or in early rabi.
  water: In dry areas, irrigate flax at branching and just before flowering.
  optimal_rainfall: {text: 500–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–1300 mm, credit: FAO EcoCrop}
  fertilizer:
    - Flax typically gets 40–80 kg N and 20–40 kg P2O5 per hectare; go by a soil test.
    - Irrigated linseed needs about 60–80 kg N, 40 kg P2O5 and 20 kg sulphur per hectare, with half the nitrogen at the first irrigation. Rainfed linseed needs half as much, all at sowing.
  harvest:
    - Harvest linseed when the bolls are brown and rattle; pull fibre flax when the lower stems yellow.
    - Flax for linen is pulled up by the roots, not cut, about 100 days after sowing, to keep the fibres long. Flax for seed is left until the capsules are brown and rattle, and is then combined.
  diseases: The main diseases of flax are wilt, rust and powdery mildew.
  toxicity: Green or wilted flax and unripe seed can poison livestock with cyanide.
  propagation: Flax is grown from seed.
  varieties:
    - Well-known kinds of flax include short, branching linseed types and tall fibre types.
    - {text: "Linseed varieties for India include T 397, Shekhar, Padmini, JLS 9 and LC 2063.", conditions: [South Asia]}
  light: Flax needs full sun.
  soil: Flax grows best in well-drained loam or clay loam.
  lifespan: Flax is an annual.
  pests:
    - The main pests of flax are linseed bud fly, flea beetles and cutworms.
    - To control bud fly in linseed, whose maggots hollow the flower buds, sow early and spray neem, imidacloprid or spinosad at budding, following the label.
  storage: Dry flax seed to about 8% moisture and store it somewhere cool and dry, as damp oilseed soon heats and turns rancid.
  companions: Rotate flax with cereals or pulses, leaving at least three years between flax crops.
  weeds: Weed flax about three weeks after sowing, and again two to three weeks later.
  pollination: Flax is mainly self-pollinating.
  frost_tolerance: Flax stands light frost as an established young plant, but frost at flowering harms the crop.
  temperature: Fibre flax needs a cool, moist climate, as in northern France and Belgium. Flax for seed suits drier, sunnier plains, such as Saskatchewan and North Dakota.
