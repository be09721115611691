name: mustard
kind: crop
category: oilseed
scientific_name: Brassica juncea
aliases: [indian mustard, brown mustard, mustard greens, sarson, rai, raya, सरसों, mostaza, 芥菜]
facts:
  description: Mustard is a yellow-flowered, cool-season annual grown for its oily seed and peppery leaves.
  family: Brassicaceae
  sowing_depth: 2–4 cm in the field, or 1 cm for greens
  seed_rate: 3.5–6 kg/ha
  germination_time: 4–8 days
  plant_spacing: 10–15 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–40 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 110–145 days for seed
    - 30–50 days for greens
  crop_yield: 1.2–2.8 t/ha of seed
  height: 1–2 m
  origin:
    - Indian mustard comes from western and central Asia.
    - Mustard is mainly grown in India for oil, above all in Rajasthan, while Canada is a leading exporter of the seed for spice.
  uses: Mustard gives cooking oil, spice, greens and oilcake, and is also a green manure.
  varieties: Indian mustards include Pusa Bold, Varuna, RH 749, RH 725 and Giriraj.
  planting_method:
    - Drill mustard into a fine, moist seedbed and thin it at about three weeks.
    - For seed treatment of mustard, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
  planting_time:
    - Sow mustard in early rabi, once days fall below about 32 °C, as late crops suffer more from aphids.
    - Sow mustard greens in early spring or autumn.
  light: Mustard needs full sun.
  water: Irrigate mustard about twice, at 30–40 days before flowering and again at pod filling.
  optimal_rainfall: {text: 700–2400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–4200 mm, credit: FAO EcoCrop}
  soil: Mustard likes well-drained sandy loam or loam.
  frost_tolerance: Mustard leaves stand light frost, but it damages flowers and young pods.
  fertilizer:
    - Irrigated mustard typically gets 80–100 kg N, 40 kg P2O5, 20–40 kg K2O and 20–40 kg sulphur per hectare; go by a soil test.
    - Give mustard half its nitrogen at sowing and half at the first irrigation.
  harvest: Cut mustard in the morning when three-quarters of the pods are yellow, before they shatter.
  storage: Dry mustard seed to 8% moisture before storing it.
  companions: Mustard is often intercropped with chickpea, lentil or wheat.
  pests: The main pests of mustard are mustard aphid, painted bug, sawfly and flea beetles.
  diseases: The main diseases of mustard are alternaria blight, white rust, sclerotinia stem rot and downy and powdery mildew.
  weeds: Weed mustard at 20–25 days and again at 40, and pull broomrape before it seeds.
  pollination: Mustard is largely self-pollinating, but bees raise the yield.
  propagation: Mustard is grown from seed.
  lifespan: Mustard is an annual.
  toxicity: Mustard leaves and seed are safe for people in food amounts, but a lot of seed or seeding plants irritates the gut of livestock and pets.
