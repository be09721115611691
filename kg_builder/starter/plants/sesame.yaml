name: sesame
kind: crop
category: oilseed
scientific_name: Sesamum indicum
synonyms: [Sesamum orientale]
aliases: [sesamum, gingelly, ellu, तिल, sésamo, ajonjolí, 芝麻, til crop, seasamum, seasum, ufuta, simsim, runinga, beniseed, ridi]
facts:
  description:
    - Sesame is an upright, drought-tolerant annual whose small seeds are about half oil.
    - Sesame seeds grow in small capsules that burst open when ripe, and are about half oil. Ground, they make tahini.
  family: Pedaliaceae
  sowing_depth: 1.5–2.5 cm
  seed_rate: 3–5 kg/ha
  germination_time: 3–7 days
  plant_spacing: 10–15 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 80–120 days
  crop_cycle: {text: 40–180 days, credit: FAO EcoCrop}
  crop_yield: 0.4–1.2 t/ha
  height: 0.6–1.5 m
  origin:
    - Sesame was domesticated in India.
    - The leading producers of sesame today are Sudan, India and Myanmar.
  uses:
    - Sesame is used for oil, sweets, tahini and baking.
    - Sesame seeds supply unsaturated fat, protein, copper and, with their hulls on, calcium. Sesame is a common food allergen.
  planting_method:
    - Mix sesame seed with sand and drill it shallowly into a fine seedbed.
    - For seed treatment of sesame, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow sesame (til), mix 1–2 kg of seed per acre with sand and drill it 2 cm deep in rows 30 cm apart on well-drained soil. Thin to 10–15 cm and weed at three weeks. Cut when the leaves and lower capsules yellow, and stack the bundles upright to dry.
    - The seed rate of sesame is about 1–1.5 kg per acre when drilled and 2 kg when broadcast. Mix it with four times as much dry sand to spread it evenly.
  planting_time:
    - Sow sesame at the start of the monsoon, or in spring once the soil is above 21 °C.
    - {text: "In India, sow kharif sesame from late June to mid-July, and summer sesame in February with irrigation.", conditions: [South Asia]}
  water:
    - Sesame needs little water, chiefly at flowering and capsule filling, and dies if waterlogged.
    - Kharif sesame seldom needs irrigation, and dies in standing water. Water summer sesame lightly every 12–15 days, above all at flowering and capsule filling.
  optimal_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1500 mm, credit: FAO EcoCrop}
  soil:
    - Sesame likes light, well-drained soil.
    - For field preparation for sesame (til or gingelly), plough two or three times to a very fine, level tilth, with drains. Mix the tiny seed with four times its bulk of sand to sow it evenly.
  frost_tolerance: Sesame is killed by frost.
  fertilizer:
    - Sesame typically gets 30–60 kg N, 20–40 kg P2O5 and 20 kg K2O per hectare; go by a soil test.
    - Sesame needs about 30–40 kg N, 20–25 kg P2O5, 20 kg K2O and 15–20 kg sulphur per hectare. Give half the nitrogen at sowing and half at 30 days; heavy feeding gives leaf instead of capsules.
  harvest:
    - Cut sesame when the lowest capsules yellow, and dry it upright in bundles before shaking out the seed.
    - Sesame is mostly harvested by hand, because ripe capsules burst. The plants are cut as they yellow, stood in bundles to dry, then turned upside down and shaken over a sheet.
  pests:
    - The main pests of sesame are leaf webber, gall fly and leafhoppers.
    - To control leaf webber and capsule borer in sesame, pick off the webbed shoots and spray neem, or quinalphos or spinosad at flowering if damage spreads, following the label. Imidacloprid seed treatment checks the leafhoppers that carry phyllody.
    - Sucking pests of sesame are leafhoppers, aphids and whitefly; leafhoppers spread phyllody, which turns flowers leafy. Treat seed with imidacloprid, pull out affected plants and spray neem or dimethoate, following the label.
  diseases:
    - The main diseases of sesame are phyllody, phytophthora blight and root rot.
    - For disease control in sesame, drain the field, rotate crops and treat the seed with Trichoderma or thiram. Spray metalaxyl plus mancozeb for Phytophthora blight, which blackens the stems, and mancozeb for leaf spots, following the label. Pull out plants with phyllody.
    - Powdery mildew in sesamum coats the leaves with white powder in cool, dry weather and makes them fall. Spray wettable sulphur or hexaconazole at the first patches and repeat if it spreads, following the label. Destroy crop remains.
  propagation: Sesame is grown from seed.
  varieties:
    - Well-known kinds of sesame include white-, brown- and black-seeded types.
    - {text: "Sesame varieties for India include RT 346 and RT 351 in Rajasthan, Gujarat Til 2, 3 and 4, TKG 22 and TKG 308 in Madhya Pradesh, and TMV 7 in Tamil Nadu.", conditions: [South Asia]}
    - {text: "In Tamil Nadu, the sesamum seasons are June–July and October–November under rain, and February–March under irrigation. Suitable varieties include TMV 3, TMV 4, TMV 7, VRI 2 and the white-seeded SVPR 1.", conditions: [South Asia]}
  light: Sesame needs full sun.
  lifespan: Sesame is an annual.
  toxicity: Sesame seed is safe for most people, but can cause severe allergic reactions in some.
  storage: Dry sesame seed to about 8% moisture and store it somewhere cool and dry, as damp oilseed soon heats and turns rancid.
  companions: Rotate sesame with cereals or pulses.
  weeds:
    - Weed sesame about three weeks after sowing, and again two to three weeks later.
    - For weed control in sesame, hoe at 15–20 and 30–35 days, as the seedlings are slow and easily smothered. Pendimethalin can be sprayed just after sowing, following the label.
  pollination: Sesame is mainly self-pollinating.
  symptoms:
    - Sesame that wilts or blackens after rain has Phytophthora blight or is waterlogged; drain the field at once. Leafy green flowers are phyllody, and webbed shoot tips are leaf webber.
    - Yellowing and flower drop in sesame usually follow waterlogging or drought at flowering. Drain at once, or irrigate lightly if dry. A blackened stem base means root rot, so remove those plants and rotate.
  yield: {text: "In India, sesame yields about 2–3 quintals per acre in kharif and 4–5 as an irrigated summer crop.", conditions: [South Asia]}
  drought_tolerance: Sesame is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Sesame does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Sesame needs a hot, fairly dry climate, about 25–35 °C, with three to four frost-free months and well-drained soil. Sesame stands drought but dies in waterlogged ground.
