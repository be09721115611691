name: wheat
kind: crop
category: cereal
scientific_name: Triticum aestivum
synonyms: [Triticum vulgare]
aliases: [bread wheat, winter wheat, spring wheat, gehun, gehu, gehoon, kanak, गेहूं, गेहूँ, trigo, 小麦]
facts:
  description: Wheat is a cool-season cereal grass whose grain is milled into flour.
  family: Poaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 100–125 kg/ha
    - 125–150 kg/ha when sown late
  germination_time: 5–10 days
  germination_temperature: 12–25 °C
  plant_spacing: 2–5 cm
  row_spacing: 15–23 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–23 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–27 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 110–150 days for spring and rabi wheat
    - 240–300 days for winter wheat
  crop_yield: 3–6 t/ha, and 8 or more in cool, moist climates
  height: 0.7–1.2 m
  origin:
    - Wheat was domesticated in the Fertile Crescent of western Asia about 10,000 years ago.
    - The leading producers of wheat today are China, India, Russia and the United States.
  uses: Wheat flour makes bread, chapati, noodles and biscuits, while the bran and straw feed livestock.
  varieties:
    - Well-known Indian wheat varieties include HD 2967, HD 3086, DBW 187, DBW 303, GW 322 and Lok 1.
    - Winter wheat needs a cold spell before it will flower, while spring wheat does not.
  planting_method:
    - Drill wheat in rows into a firm, moist seedbed, or straight into stubble with a zero-till drill.
    - For seed treatment of wheat, dress clean seed with a locally approved fungicide, following its label, against loose smut and bunt; never eat or feed treated grain.
  planting_time:
    - Sow rabi wheat in late autumn, when the daily mean temperature has fallen to 20–22 °C.
    - In cold climates, sow winter wheat about six weeks before the ground freezes and spring wheat as soon as the soil can be worked.
  light: Wheat needs full sun.
  water:
    - Irrigated wheat needs four to six waterings, the most important at crown root initiation, 20–25 days after sowing.
    - After the first watering, irrigate wheat at tillering, jointing, flowering and the milk and dough stages.
  optimal_rainfall: {text: 750–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1600 mm, credit: FAO EcoCrop}
  soil: Wheat does best in fertile, well-drained loam or clay loam.
  frost_tolerance: Hardened winter wheat survives about -15 °C or colder, but frost at flowering kills the florets of any wheat.
  fertilizer:
    - Irrigated wheat typically gets 120–150 kg N, 60 kg P2O5 and 40 kg K2O per hectare; go by a soil test.
    - Give wheat half its nitrogen and all its phosphorus and potash at sowing, and the rest at the first or second irrigation.
  harvest: Harvest wheat when the straw is golden and the grain is too hard to dent with a thumbnail.
  storage: Dry wheat to 12% moisture or less and keep it cool in clean, insect-proof bins.
  companions: Rotate wheat with rice, maize, pulses or oilseeds to break disease and weed cycles.
  pests: The main pests of wheat are aphids, termites, armyworms, pink stem borer and Hessian fly.
  diseases: The main diseases of wheat are yellow, brown and black rust, loose smut, Karnal bunt, powdery mildew, septoria and fusarium head blight.
  weeds: Control weeds in wheat by 30–35 days after sowing; Phalaris minor, wild oat and bathua are among the worst.
  toxicity: Wheat contains gluten, which harms people with coeliac disease; mouldy or scabby grain is unsafe for people and livestock.
  pollination: Wheat is self-pollinating.
  lifespan: Wheat is an annual.
  propagation: Wheat is grown from seed.
