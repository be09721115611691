name: oat
kind: crop
category: cereal
scientific_name: Avena sativa
aliases: [oats, jai, जई, avena, 燕麦, javi]
facts:
  description:
    - Oat is a cereal of cool, moist climates, grown for grain and green fodder.
    - Oat grains grow in a loose, branching head called a panicle, dangling in papery husks at the top of a grass stem about 1 m tall.
  family: Poaceae
  sowing_depth: 2–5 cm
  seed_rate:
    - 80–120 kg/ha
    - {text: "25–40 kg per acre (60–100 kg per hectare) is the seed rate of fodder oats, the higher rate for bold seed. Drill in rows 20–25 cm apart.", conditions: [South Asia]}
  germination_time: 5–10 days
  row_spacing: 15–25 cm
  optimal_ph: {text: 5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 16–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–130 days for spring-sown grain
  crop_cycle: {text: 110–270 days, credit: FAO EcoCrop}
  crop_yield:
    - 2–6 t/ha of grain
    - 35–50 t/ha of green fodder
  height: 0.6–1.5 m
  origin:
    - Oats descend from a wild grass of western Asia and became a crop in Europe.
    - The leading producers of oat today are Russia and Canada.
    - North Dakota, South Dakota and Minnesota are the leading oat-growing states of the United States, and Saskatchewan is the leading Canadian province.
  uses:
    - Oats are used for porridge, horse feed, green fodder, hay and as a cover crop.
    - Oats are the seeds of a cool-climate grass. The hulled grain is a groat, which is chopped for steel-cut oats or steamed and flattened for rolled oats. Much of the crop is fed to horses and cattle.
    - Oats have about 380 calories, 13 g of protein and 10 g of fibre per 100 g, and their beta-glucan helps lower cholesterol. Oats are often contaminated with wheat, so people with coeliac disease need those labelled gluten-free.
  varieties:
    - Fodder oats grown in India include Kent, OS-6 and JHO 822.
    - {text: "Fodder oat varieties for India include Kent, OS 6, HJ 8, OL 10, UPO 212 and JHO 822. Sow from mid-October to mid-November.", conditions: [South Asia]}
  planting_method:
    - Drill oats into a firm seedbed, or broadcast the seed and rake it in.
    - For seed treatment of oat, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow oats for fodder, drill 30–40 kg of seed per acre in rows 20–25 cm apart in autumn and irrigate three or four times. Cut a single-cut crop at half flowering; cut multi-cut oats first at about 55–60 days, 8–10 cm above the ground.
  planting_time:
    - Sow oats in early spring, or in autumn or rabi where winters are mild.
    - {text: "In north India, sow fodder oats from mid-October to mid-November. Sow multi-cut varieties first; a single-cut crop can go in until December.", conditions: [South Asia]}
  light: Oats need full sun.
  water: Oats need steady moisture, or three to five irrigations in a dry season.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–1500 mm, credit: FAO EcoCrop}
  soil: Oats grow in most drained soils and stand acidity better than barley.
  frost_tolerance: Oats stand light frost, but spring types are usually killed by prolonged cold below about -8 °C.
  fertilizer:
    - Oats typically get 60–100 kg N and 40 kg P2O5 per hectare; go by a soil test.
    - Fodder oats need about 50 kg single superphosphate and 35 kg urea per acre at sowing, and 35 kg urea at the first irrigation and again after each cut. Heavy urea in cloudy weather can build up nitrate that poisons cattle.
  harvest:
    - Cut oats for fodder at about half flowering, or for grain when the kernels are hard and cream-coloured.
    - Oats are harvested by combine in mid to late summer. At the mill they are hulled and heated to stop them turning rancid, then steamed and flattened into rolled oats.
  pests: The main pests of oats are aphids, armyworms and frit fly.
  diseases: The main diseases of oats are crown rust, smuts and barley yellow dwarf.
  propagation: Oat is grown from seed.
  lifespan: Oat is an annual.
  toxicity: Oat grain is safe for people, but a sudden large feed of it causes acidosis or laminitis in livestock, and droughted or heavily fertilised green oats can hold enough nitrate to poison cattle.
  storage: Dry oat seed well, to about 10–12% moisture, and store it in clean, airtight containers in a cool place.
  companions: Rotate oat with pulses, oilseeds or root crops, or sow it with peas or vetch for fodder.
  weeds:
    - Weed oat once, about a month after sowing; a thick stand smothers later weeds.
    - Fodder oats usually smother weeds. Broadleaf weeds can be sprayed with metsulfuron or 2,4-D at 30–35 days, following the label, but never where berseem or mustard is mixed in. Wheat grass-killers such as clodinafop kill oats.
  pollination: Oat is mainly self-pollinating.
  shade_tolerance: Oat does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Oats grow best in a cool, moist climate, about 15–20 °C, as in Canada, Scotland and Scandinavia. Oats put up with wetter summers and more acid soil than wheat, but suffer in heat and drought.
