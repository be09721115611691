name: buckwheat
kind: crop
category: cereal
scientific_name: Fagopyrum esculentum
aliases: [kuttu, कुट्टू, trigo sarraceno, 荞麦]
facts:
  description:
    - Buckwheat is a fast, broad-leaved annual with triangular seeds, unrelated to wheat.
    - Buckwheat is not a wheat or a grass but a relative of rhubarb, grown for its three-cornered, gluten-free seeds.
    - Buckwheat is not wheat or even a grass, but a relative of rhubarb, and has no gluten. Like quinoa and amaranth it is called a pseudocereal.
  optimal_rainfall: {text: 700–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1300 mm, credit: FAO EcoCrop}
  family: Polygonaceae
  sowing_depth: 2–4 cm
  seed_rate: 40–70 kg/ha
  germination_time: 3–6 days
  row_spacing: 15–30 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.4–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 70–95 days
  crop_cycle: {text: 55–85 days, credit: FAO EcoCrop}
  crop_yield: 0.8–2 t/ha
  height: 0.5–1.2 m
  origin:
    - Buckwheat comes from south-western China.
    - The leading producers of buckwheat today are Russia and China.
  uses:
    - Buckwheat gives gluten-free flour and groats, feeds bees and makes a quick summer cover crop.
    - Buckwheat is made into soba noodles, kasha, pancakes and Breton galettes. The grain has about 13% protein of good quality, and is rich in magnesium and fibre.
  planting_method:
    - Drill buckwheat, or broadcast it and rake it in.
    - {text: "To grow buckwheat (kuttu) in the Indian hills, sow 14–16 kg of seed per acre in rows 30 cm apart, in early summer at high altitude or August–September lower down. Weed once and harvest at 75–100 days, when most seeds are brown.", conditions: [South Asia]}
  planting_time: Sow buckwheat after the last frost and at least 10–12 weeks before the first autumn frost.
  soil: Buckwheat grows on poor, acid soil if it drains well.
  frost_tolerance: Buckwheat is killed by light frost.
  harvest: Harvest buckwheat when three-quarters of the seeds are brown; cut a cover crop at early flowering, before it seeds.
  toxicity: Buckwheat grain is edible, but eating much of the green plant makes the skin of people and livestock sensitive to sunlight.
  pollination: Buckwheat is cross-pollinated by bees and flies.
  varieties: Well-known kinds of buckwheat include common buckwheat and the hardier, bitter Tartary buckwheat.
  light: Buckwheat needs full sun.
  water: Buckwheat is usually grown on rain alone, but sets little seed in hot, dry weather.
  fertilizer:
    - Feed buckwheat sparingly, as much nitrogen makes it fall over.
    - Buckwheat typically gets 20–40 kg N, 20–40 kg P2O5 and 20–40 kg K2O per hectare; go by a soil test.
  lifespan: Buckwheat is an annual.
  pests: The main pests of buckwheat are birds, deer and aphids.
  diseases: Buckwheat has few diseases, apart from root rot in wet soil.
  propagation: Buckwheat is grown from seed.
  storage: Dry buckwheat seed well, to about 10–12% moisture, and store it in clean, airtight containers in a cool place.
  companions: Rotate buckwheat with cereals or vegetables, as a quick summer crop between them.
  weeds: Buckwheat grows fast enough to smother most weeds.
  drought_tolerance: Buckwheat is sensitive to drought and needs steady moisture to crop well.
  temperature: Buckwheat suits a cool, moist climate with a short summer, and crops on poor, acid soil. Frost kills it, and hot, dry weather at flowering stops seed setting.
