name: pearl millet
kind: crop
category: cereal
scientific_name: Cenchrus americanus
synonyms: [Pennisetum glaucum, Pennisetum typhoides]
aliases: [bajra, bajri, kambu, cumbu, sajja, bulrush millet, बाजरा, mijo perla, mhunga, inyawuthi, uwele, mchewere, gero, mahangu]
facts:
  description:
    - Pearl millet is a tall cereal with candle-like heads that stands more heat and drought than other grain crops.
    - Pearl millet (bajra) grains grow packed on a stiff spike like a bulrush, 15–60 cm long, at the top of a grass 1.5–3 m tall. One spike holds a thousand or more.
  optimal_rainfall: {text: 400–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 200–1700 mm, credit: FAO EcoCrop}
  sowing_depth: 2–3 cm
  seed_rate:
    - 3–5 kg/ha for grain
    - 10–12 kg/ha for fodder
  germination_time: 3–5 days
  plant_spacing: 10–15 cm
  row_spacing: 45–60 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 25–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 65–100 days
  crop_cycle: {text: 60–120 days, credit: FAO EcoCrop}
  crop_yield: 1–3.5 t/ha
  height: 1.5–3 m
  origin:
    - Pearl millet was domesticated in the West African Sahel.
    - Most of the world's pearl millet crop is grown in India and the dry parts of Africa.
    - Rajasthan is the largest producer of bajra (pearl millet) in India, followed by Uttar Pradesh. Niger, Nigeria and Mali are major African growers.
  varieties:
    - Indian pearl millets include HHB 67 Improved, RHB 177 and the iron-rich Dhanashakti.
    - {text: "Bajra hybrids for India include early HHB 67 Improved for the driest areas, and HHB 197, HHB 299, RHB 173, RHB 177, MPMH 17, GHB 558, Pioneer 86M86 and Proagro 9444. Dhanashakti and Pusa Composite 701 are varieties whose seed can be saved.", conditions: [South Asia]}
    - {text: "Early pearl millets for dry Africa include Okashana 1 in Namibia and neighbouring countries, PMV 2 and PMV 3 in Zimbabwe, and SOSAT-C88 in West Africa.", conditions: [Africa]}
  soil:
    - Pearl millet does best in light, sandy loam and cannot stand waterlogging.
    - For field preparation for bajra, plough once deeply in summer and harrow twice at the first rain, mixing in manure. Level it well, since the small seed needs a fine bed and the crop cannot stand pooled water.
  fertilizer:
    - Pearl millet typically gets 40–80 kg N and 20–40 kg P2O5 per hectare, with half the nitrogen at sowing; go by a soil test.
    - Irrigated hybrid bajra needs about 40–50 kg DAP and 60–80 kg urea per acre, and rainfed bajra about half. Drill the DAP and a third of the urea at sowing, and top-dress the rest on moist soil after thinning and before heading. Add 10 kg zinc sulphate on deficient soil.
    - {text: Give pearl millet a handful of manure and a bottle cap of NPK in each hill at sowing. Add a little urea at tillering only if the soil is moist., conditions: [Africa]}
  pests:
    - The main pests of pearl millet are white grubs, shoot fly, stem borers and birds.
    - For pest control in bajra, treat the seed with imidacloprid or clothianidin against white grub, termites and shoot fly. Use light traps for hairy caterpillar moths and beetles after the first rains, and spray neem or emamectin benzoate for caterpillars on the ears, following the label.
    - Caterpillars and beetles on bajra ears feed from flowering to the milk stage. Use light traps and bird perches and hand-pick beetles; spray neem, or emamectin benzoate if the attack is heavy, following the label.
    - To control white grub (safed lat) in bajra, kill the beetles on neem and khejri trees on the nights after the first rains, plough in summer and use only rotted manure. Treat seed with clothianidin or imidacloprid, following the label. In a standing crop, work Metarhizium into moist soil.
    - {text: "Millet head miner caterpillars cut spiral tracks in pearl millet heads in the Sahel. Plough after harvest to expose the pupae, intercrop with cowpea and ask extension staff about releasing Habrobracon wasps. Spraying rarely pays.", conditions: [West Africa]}
  diseases:
    - The main diseases of pearl millet are downy mildew (green ear), blast, ergot, smut and rust.
    - For disease control in bajra, sow a resistant hybrid on time, with seed treated with metalaxyl against downy mildew. Remove ears with ergot or smut, and spray tebuconazole plus trifloxystrobin for blast or mancozeb for rust, following the label.
    - Leaf blast of bajra makes grey, spindle-shaped leaf spots in humid weather. Avoid excess nitrogen, grow a tolerant hybrid and spray carbendazim or tebuconazole with trifloxystrobin at the first spots, following the label.
  pollination: Pearl millet is mostly cross-pollinated by wind.
  propagation: Pearl millet is grown from seed.
  lifespan: Pearl millet is an annual.
  companions: Rotate pearl millet with cluster bean, cowpea, mung bean or chickpea.
  toxicity: Pearl millet grain is safe to eat unless it carries ergot, but droughted or heavily fertilised fodder can hold enough nitrate to poison cattle.
  planting_method:
    - Drill pearl millet shallowly in rows into a fine, moist seedbed, and thin it after two to three weeks.
    - For seed treatment of pearl millet, float off ergot bodies in salt water, rinse and dry the seed, and use a locally approved dressing against downy mildew, following its label.
    - To grow bajra, drill 1.5–2 kg of treated seed per acre 2–3 cm deep in rows 45 cm apart after the first good rain. Thin to 12–15 cm and fill gaps at three weeks, weed twice, top-dress urea after rain and harvest at 75–90 days.
    - To grow bajra for fodder, sow 4–6 kg of seed per acre in rows 25–30 cm apart in warm weather, alone or with cowpea or guar. Cut at the boot stage, about 45–55 days, leaving 10–15 cm of stubble on multi-cut kinds.
    - For bajra seed treatment, float off ergot bodies in salt water, rinse and dry the seed, then dress it with metalaxyl against downy mildew, following the label. Add Azospirillum last.
    - The seed rate of bajra is 1.5–2 kg per acre for grain and 4–6 kg per acre for fodder.
    - {text: "To grow pearl millet (mhunga or gero) in Africa, sow 3–5 kg of seed a hectare shallowly at the first good rain, in hills 50–100 cm apart. Thin to two or three plants and weed twice. The crop ripens in 80–110 days on sands too dry for maize.", conditions: [Africa]}
  planting_time: {text: "In India, sow kharif bajra from late June to mid-July with the first good monsoon rain, and summer bajra in February with irrigation. If the rains are late, transplant three-week-old seedlings until mid-August.", conditions: [South Asia]}
  water: Bajra is mostly rainfed, but in a dry spell irrigate at tillering, flowering and grain filling. Summer bajra needs water about every ten days. Drain standing water within a day.
  weeds: For weed control in bajra, hoe at about three and five weeks, or spray atrazine on moist soil straight after sowing, following the label. Do not use atrazine if a pulse is mixed in.
  symptoms: Yellow bajra usually lacks nitrogen after heavy rain, so top-dress urea; white stripes on young leaves call for zinc sulphate. Pale leaves with white down beneath, or leafy ears, are downy mildew. Plants that wilt and lift easily have white grubs or termites.
  yield: {text: "In India, hybrid bajra yields about 12–16 quintals of grain per acre with irrigation and 5–8 when rainfed, with two to three times that weight of dry fodder.", conditions: [South Asia]}
  harvest:
    - Harvest bajra when the grain is hard and the leaves are yellowing. Cut the ears first, dry them for a few days before threshing, and dry the grain to 12% moisture or less.
    - {text: "Cut pearl millet heads as soon as the grain is hard, before birds take it, and dry them on a raised platform. The grain stores best unthreshed. Bristled varieties suffer less from birds.", conditions: [Africa]}
  frost_tolerance: Pearl millet is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Pearl millet is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Pearl millet does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Pearl millet (bajra) needs a hot, dry climate of about 25–35 °C. Bajra crops on sandy soil with only 250–600 mm of rain, conditions too harsh for other cereals.
  uses: Pearl millet is a gluten-free grain with about 11% protein, and has more iron and zinc than rice.
relations:
  is_a: [millet]
