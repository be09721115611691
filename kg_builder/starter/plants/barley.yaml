name: barley
kind: crop
category: cereal
scientific_name: Hordeum vulgare
aliases: [jau, जौ, cebada, 大麦]
facts:
  description:
    - Barley is a quick, cool-season cereal that stands drought and salt better than wheat.
    - To tell barley, wheat and oats apart, look at the ears. Barley has very long bristles and nods when ripe, wheat is stout and upright with short bristles or none, and oats hang in loose, open sprays.
    - A barley plant is an annual grass about 60–120 cm tall, with fibrous roots and hollow stems. The part we eat is the grain, set in two or six rows along the ear.
  family: Poaceae
  sowing_depth: 3–5 cm
  seed_rate: 75–150 kg/ha
  germination_time: 4–10 days
  row_spacing: 15–23 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 6–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 2–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–135 days for spring and rabi barley
  crop_cycle: {text: 90–240 days, credit: FAO EcoCrop}
  crop_yield: 2.5–7 t/ha
  height: 0.6–1.2 m
  origin:
    - Barley was domesticated in the Fertile Crescent of western Asia.
    - The leading producers of barley today are Russia, Australia, France and Germany.
    - Idaho, Montana and North Dakota grow most of the barley in the United States. Rajasthan and Uttar Pradesh lead in India, and Alberta in Canada.
  uses:
    - Barley is used for animal feed, malt, beer, soups and sattu.
    - About two-thirds of barley is fed to animals, and most of the rest is malted, by sprouting and drying it, for beer and whisky. Pearl barley is the grain with husk and bran polished off.
    - Barley is rich in beta-glucan, a soluble fibre that helps lower cholesterol, but it contains gluten. Pearl barley has had the hull and bran polished off, while hulled barley is the whole grain.
    - Beer is made from barley by malting the grain, steeping the crushed malt in hot water to release its sugars, boiling the liquid with hops and fermenting it with yeast. Malt whisky is distilled from a similar unhopped brew.
  varieties:
    - Barley comes in two-row, six-row and hull-less types; Indian varieties include RD 2035, RD 2552 and BH 902.
    - {text: "Barley varieties for India include RD 2035, RD 2552, RD 2786, BH 393, BH 946 and DWRB 137 for grain and feed, and two-row DWRUB 52, DWRB 101 and DWRB 123 for malt. RD 2794 suits salty land.", conditions: [South Asia]}
  planting_method:
    - Drill barley in rows into a firm, moist seedbed.
    - For seed treatment of barley, dress clean seed with a locally approved fungicide, following its label, against smuts and leaf stripe.
    - To grow barley, drill 85–100 kg of treated seed per hectare (35–40 kg per acre) about 5 cm deep in rows 22 cm apart. Give about 60 kg N and 30 kg P2O5 per hectare, irrigate two or three times and harvest as soon as it is ripe, before the ears break. Barley stands salt and drought better than wheat.
    - For barley seed treatment, use carboxin plus thiram or tebuconazole against smuts and stripe disease, and fipronil where termites occur, following the label.
  planting_time:
    - Sow barley in autumn or early rabi where winters are not severe, or in early spring.
    - {text: "In north India, sow rainfed barley in the second half of October and irrigated barley from 1 to 25 November. December sowing gives lower yield and poor malting grain.", conditions: [South Asia]}
  light: Barley needs full sun.
  water:
    - Barley needs two or three irrigations in dry areas, chiefly at tillering and flowering.
    - Irrigate barley at tillering, 30–35 days after sowing, and again at heading, about 65–85 days; sandy soil needs one or two more. Keep waterings light, as barley yellows and lodges in wet soil.
  optimal_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 200–2000 mm, credit: FAO EcoCrop}
  soil:
    - Barley likes well-drained loam; it tolerates salty soil but not acid or waterlogged ground.
    - For field preparation for barley, irrigate, then harrow two or three times and plank to a firm, level seedbed. On rainfed land, plank after each ploughing to hold the monsoon moisture.
  frost_tolerance: Young barley stands frost, but it is less winter-hardy than wheat or rye.
  fertilizer:
    - Irrigated barley typically gets 60–90 kg N, 30 kg P2O5 and 20 kg K2O per hectare; go by a soil test.
    - {text: "Irrigated barley in India needs about 25 kg DAP, 10–15 kg muriate of potash and 45 kg urea per acre, with half the urea at sowing and half at the first irrigation. Give rainfed barley half as much, all at sowing.", conditions: [South Asia]}
  harvest:
    - Harvest barley when the ears droop and the grain is hard.
    - Barley is harvested by combine in summer, when the ears are golden and bent over and the grain is hard. The straw is baled for feed and bedding.
  storage: Store barley cool and dry at 12% moisture or less.
  pests:
    - The main pests of barley are aphids, armyworms and cereal cyst nematode.
    - For pest control in barley, watch for aphids in the whorls and ears and for termites in dry soil. Spray imidacloprid or thiamethoxam if aphids pass 10–15 a tiller, and treat seed with fipronil where termites are usual, following the label.
  diseases:
    - The main diseases of barley are rusts, smuts, net blotch, powdery mildew and barley yellow dwarf.
    - For disease control in barley, treat the seed with carboxin plus thiram or tebuconazole against covered smut, loose smut and stripe disease, and spray propiconazole at the first sign of rust or leaf blight, following the label.
    - Black (stem) rust in barley makes long, dark reddish-brown pustules on stems and sheaths late in the season. Spray propiconazole or tebuconazole at the first pustules and repeat if it spreads, following the label. Sow a resistant variety on time and avoid excess nitrogen.
    - Yellow rust in barley shows as stripes of yellow powder on the leaves in cool, damp weather. Spray propiconazole or tebuconazole as soon as a patch is seen, following the label, and change to a resistant variety.
  propagation: Barley is grown from seed.
  lifespan: Barley is an annual.
  toxicity: Barley grain is safe to eat except for people with coeliac disease; its awns can lodge in animals' mouths and ears, and a sudden large feed of grain causes acidosis in cattle and sheep.
  companions: Rotate barley with pulses, oilseeds or potatoes to break cereal diseases.
  weeds:
    - Weed barley about 30–35 days after sowing, before the crop closes over.
    - For weed control in barley, spray metsulfuron, carfentrazone or 2,4-D for broadleaf weeds and pinoxaden for grasses at 30–35 days, following the label. Do not use wheat herbicides such as sulfosulfuron or clodinafop, which injure barley.
  pollination: Barley is mainly self-pollinating.
  symptoms:
    - Yellow barley usually lacks nitrogen or has been overwatered; drain and top-dress urea. Yellow powder in stripes is rust, and stunted patches with knotted roots on sandy soil are molya nematode.
    - Yellowing in barley is usually nitrogen shortage or too much water, so drain and top-dress about 25 kg urea per acre. Yellow powder in stripes is rust, and stunted patches with bushy roots are molya nematode.
  yield: {text: "In India, irrigated barley yields about 16–22 quintals per acre and rainfed barley 8–12.", conditions: [South Asia]}
  drought_tolerance: Barley is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Barley does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Barley grows best in a cool, fairly dry climate, about 12–22 °C, on well-drained loam. Barley stands drought, salt and short seasons better than wheat, so it is grown from the Arctic Circle to Tibet and the edges of deserts.
  reproduction: Barley reproduces by seed, after the flowers pollinate themselves. The ears of wild barley shatter and the bristly grains catch in animal fur, while farmed barley holds its grain for harvest.
