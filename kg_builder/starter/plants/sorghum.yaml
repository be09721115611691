name: sorghum
kind: crop
category: cereal
scientific_name: Sorghum bicolor
synonyms: [Sorghum vulgare]
aliases: [jowar, juar, milo, cholam, jonna, chari, great millet, ज्वार, sorgo, 高粱, mtama, mapfunde, amabele, mapira, oka baba, guinea corn]
facts:
  description:
    - Sorghum is a tall, drought-tolerant cereal of hot regions, grown for grain and fodder.
    - Sorghum is the fifth biggest cereal, a tall African grass whose round, gluten-free grains grow in a head at the top. It is called jowar in India, milo in America and guinea corn in West Africa.
  family: Poaceae
  sowing_depth: 2–4 cm
  seed_rate:
    - 8–12 kg/ha for grain
    - 25–40 kg/ha for fodder
  germination_time: 4–10 days
  germination_temperature: 18–35 °C
  plant_spacing: 12–15 cm
  row_spacing: 45–75 cm
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 100–130 days from sowing
  crop_cycle: {text: 90–300 days, credit: FAO EcoCrop}
  crop_yield: 1–6 t/ha of grain
  height: 1–4 m
  origin:
    - Sorghum was domesticated in north-eastern Africa.
    - The leading producers of sorghum today are the United States, Nigeria, India, Sudan and Mexico.
    - Kansas grows the most sorghum (milo) in the United States, followed by Texas. Maharashtra and Karnataka are the main jowar-producing states of India.
  uses:
    - Sorghum is used for flatbread, porridge, beer, syrup, feed grain and fodder.
    - Sorghum grain has about 330 calories and 11 g of protein per 100 g. Sorghum is gluten-free and a good source of fibre and magnesium.
  varieties:
    - Indian sorghums include the kharif hybrids CSH 14 and CSH 16 and the rabi variety M 35-1 (Maldandi).
    - {text: "Grain sorghums for India include CSH 14, CSH 16, CSH 25 and CSV 20 for kharif, and M 35-1 (Maldandi), Phule Vasudha, Phule Revati and Parbhani Moti for rabi.", conditions: [South Asia]}
    - {text: "Fodder sorghums (chari) for India include multi-cut SSG 59-3, CSH 24 MF and perennial CoFS 29, and single-cut HJ 541, HC 308, SL 44 and the Pant Chari series.", conditions: [South Asia]}
    - {text: "Macia is an early white sorghum for food in southern and eastern Africa, and Gadam a short, early one for dry Kenya. Brown or red kinds such as Serena and Seredo suffer less from birds and suit brewing.", conditions: [Africa]}
  planting_method:
    - Drill sorghum into warm, moist soil and thin it at two to three weeks.
    - For seed treatment of sorghum, use a locally approved dressing, following its label, against smuts and shoot fly.
    - To grow jowar (sorghum) for grain, drill 3–4 kg of treated seed per acre 3–4 cm deep in rows 45 cm apart, and thin to 15 cm. Sow early to escape shoot fly, weed at three and six weeks, and harvest when the grain is hard.
    - To grow jowar for fodder (chari), sow 20–25 kg of seed per acre, or 10–15 kg of a multi-cut hybrid, in rows 25–30 cm apart. Cut first at 55–65 days and then every 40–45 days, with urea and irrigation after each cut.
    - The seed rate of jowar is 3–4 kg per acre for grain, 20–25 kg for single-cut fodder and 10–15 kg for multi-cut fodder.
    - {text: "To grow sorghum in Africa, sow 5–10 kg of seed a hectare, 2–3 cm deep in rows 75–90 cm apart, with the first good rains. Thin to 15–25 cm at three weeks, weed twice and guard against birds from the milk stage. Improved kinds ripen in 100–130 days.", conditions: [Africa]}
    - Thin sorghum to 12–15 cm between plants about two weeks after sowing, and fill gaps with the pulled seedlings on a wet day. Remove plants with dead hearts first.
  planting_time:
    - Sow sorghum at the start of the monsoon, in early rabi on stored moisture, or in late spring once the soil is above 16–18 °C.
    - {text: "In India, sow kharif jowar from mid-June to early July, rabi jowar from mid-September to mid-October, and fodder jowar (chari) from March to July.", conditions: [South Asia]}
    - {text: "In Zimbabwe, Zambia and Botswana, plant sorghum from late November to December with the first soaking rain. Early varieties can go in until about mid-January.", conditions: [Southern Africa]}
    - {text: "In northern Nigeria and Ghana, sow sorghum (guinea corn) from late May to early July, once the rains are established.", conditions: [West Africa]}
  light: Sorghum needs full sun.
  water:
    - Sorghum is mostly rainfed; in drought, irrigate at the boot, flowering and grain-filling stages.
    - Jowar needs water most at about 30–35 days, booting, flowering and grain filling. If rabi jowar can have only one irrigation, give it at booting.
  optimal_rainfall: {text: 400–600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–700 mm, credit: FAO EcoCrop}
  soil:
    - Sorghum suits loam and deep black soil and tolerates some salt.
    - For land preparation for sorghum (jowar or cholam), plough once in summer and harrow twice, mixing in about 10 tonnes of farmyard manure per hectare. Make ridges 45 cm apart for an irrigated crop.
  frost_tolerance: Sorghum is killed by frost.
  fertilizer:
    - Sorghum typically gets 60–100 kg N, 40 kg P2O5 and 40 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - Kharif or irrigated jowar needs about 35 kg DAP, 25 kg muriate of potash and 55 kg urea per acre, with half the urea at sowing and half at 30 days. Give rainfed rabi jowar about half, all at sowing. Multi-cut fodder needs 35–45 kg urea after each cut.
    - {text: "Give sorghum manure or 100–200 kg a hectare of compound fertiliser at planting. Top-dress about 100 kg of AN or CAN, or 50–75 kg of urea, at knee height if the soil is moist.", conditions: [Africa]}
  harvest:
    - Harvest sorghum when the grain is hard and shows a black spot at its base; cut fodder at about half flowering.
    - Cut fodder jowar at about half flowering, and never before 45–50 days. Young, drought-stunted or frosted sorghum and fresh regrowth can hold enough cyanide to kill cattle, so irrigate a stressed crop and let it recover before feeding.
    - {text: "Harvest sorghum when the grain is hard and has a dark spot at its base. Dry the heads on a raised platform, thresh on a tarpaulin and store at about 12% moisture. Expect 1–3 tonnes a hectare.", conditions: [Africa]}
    - Grain sorghum in the United States is bred to stand about 1–1.5 m tall so that it can be harvested by combine. In Africa and India the heads are mostly cut by hand, dried and threshed.
  storage: Dry sorghum grain to 12% moisture or less before storing it.
  companions:
    - Sorghum is often intercropped with pigeon pea or cowpea.
    - After sorghum or millet, plant a legume such as cowpea, groundnut, soybean or pigeon pea, or cotton. These reduce witchweed and stalk borer. Avoid maize, which shares those pests.
  pests:
    - The main pests of sorghum are shoot fly, stem borer, midge, aphids, fall armyworm and birds.
    - {text: "To keep quelea and other birds off sorghum, plant at the same time as neighbours, choose a red or brown variety and scare at dawn and late afternoon. Cut the heads as soon as the grain is hard, and report large roosts to the authorities.", conditions: [Africa]}
    - Sucking pests of sorghum are aphids, shoot bugs and earhead bugs, which leave sticky leaves or shrivelled grain. Sow early and at the same time as neighbours. Spray neem, or dimethoate if severe, following the label, and keep to its waiting period before feeding the fodder.
    - {text: "Empty, flat sorghum heads are usually due to midge, a tiny orange fly that attacks at flowering. Plant one variety early and all at once so that it flowers together, and remove wild sorghum nearby.", conditions: [Africa]}
    - For pest control in jowar, sow early with thiamethoxam-treated seed against shoot fly, and remove dead hearts. Spray chlorantraniliprole into the whorls for stem borer and armyworm, and neem for midge and ear bugs, following the label.
  diseases:
    - The main diseases of sorghum are grain mould, anthracnose, downy mildew, smuts and charcoal rot.
    - To limit grain mould in kharif jowar, choose a variety that ripens after the rains, harvest as soon as the grain is mature and dry it quickly. Do not eat or feed badly moulded grain.
    - {text: "Smut turns sorghum grains into sacs of black powder. Cut affected heads into a bag and burn them, and next season sow clean seed dressed with thiram or carboxin, following the label.", conditions: [Africa]}
    - For disease control in jowar, treat the seed with sulphur or thiram against smut and metalaxyl against downy mildew. Spray propiconazole for red leaf spots and rust, following the label, and harvest promptly to limit grain mould.
  weeds:
    - Weed sorghum at about three and six weeks, and pull striga before it seeds.
    - For weed control in jowar, spray atrazine on moist soil within two days of sowing, following the label, and hoe at about three and six weeks. Pull striga before it flowers.
    - {text: "Sorghum grows slowly at first, so weed at two to three weeks and again at six, pulling any striga before it flowers. Many maize herbicides, including nicosulfuron, kill sorghum; use only one labelled for it.", conditions: [Africa]}
  toxicity: Young, droughted, frosted or regrowing sorghum can kill livestock through cyanide or nitrate poisoning; the ripe grain is safe.
  propagation: Sorghum is grown from seed.
  lifespan: Sorghum is grown as an annual, though the stubble can regrow for a ratoon crop.
  pollination: Sorghum is mainly self-pollinating, with some crossing by wind.
  symptoms:
    - Red or purple leaves on jowar are its reaction to leaf spot fungi, aphids or mites, or to lack of phosphorus; look under the leaves before spraying. Yellow young leaves with green veins on limy soil need a ferrous sulphate spray, and a dead centre shoot means shoot fly or stem borer.
    - Yellowing of young sorghum leaves between the veins is iron deficiency, common on limy soil; spray 0.5% ferrous sulphate two or three times. Yellowing from the oldest leaves upward is nitrogen shortage or waterlogging.
  yield: {text: "In India, kharif hybrid jowar yields about 12–16 quintals of grain per acre and rainfed rabi jowar 4–8. Single-cut fodder gives 150–200 quintals of green matter.", conditions: [South Asia]}
  drought_tolerance: Sorghum is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Sorghum does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Sorghum (jowar) needs a hot, semi-arid climate, about 26–32 °C with 400–800 mm of rain. Deep roots and waxy leaves let it crop in conditions too dry for maize, but frost kills it.
