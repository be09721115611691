name: mung bean
kind: crop
category: legume
scientific_name: Vigna radiata
synonyms: [Phaseolus aureus]
aliases: [moong, mung, mungbean, green gram, greengram, moong bean, मूंग, 绿豆]
facts:
  description: Mung bean is a quick, warm-season pulse with small green seeds.
  family: Fabaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 12–20 kg/ha in kharif
    - 20–30 kg/ha in summer
    - {text: "6–8 kg per acre is the seed rate of kharif moong, and 10–15 kg per acre for the summer crop, which is sown closer.", conditions: [South Asia]}
  germination_time: 3–6 days
  plant_spacing: 7–10 cm
  row_spacing: 25–45 cm
  optimal_ph: 6.2–7.5
  optimal_temperature: {text: 21–36 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–80 days
  crop_yield: 0.6–1.5 t/ha
  height: 0.3–0.9 m
  origin:
    - Mung bean comes from India.
    - The leading producers of mung bean today are India and Myanmar.
    - Rajasthan is the largest producer of moong (green gram) in India, with Madhya Pradesh also a major grower.
  uses:
    - Mung beans are used for dal, sprouts, noodles and green manure.
    - Dry mung beans are about 24% protein and rich in folate and fibre. Most bean sprouts are mung beans germinated in the dark for four or five days.
  varieties:
    - Indian mung beans include SML 668, Samrat, Virat, IPM 02-3 and MH 421.
    - {text: "Moong varieties for India with resistance or tolerance to yellow mosaic include MH 421, MH 1142, IPM 02-3, Virat (IPM 205-7), Shikha (IPM 410-3), Samrat, Pusa Vishal and SML 1827. Virat and Samrat ripen in about 55–60 days and suit summer sowing.", conditions: [South Asia]}
  planting_method:
    - Coat mung bean seed with Rhizobium and drill it into moist soil.
    - For seed treatment of mung bean, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow moong (green gram), drill treated, inoculated seed 4 cm deep, at 6–8 kg per acre in rows 30–45 cm apart in the rains, or 10–12 kg in rows 22 cm apart in summer. Weed at three weeks, watch for thrips and whitefly, and harvest at 60–70 days, when most pods are dark.
    - For seed treatment of moong and urad, use thiram, carbendazim or Trichoderma against root rot, then imidacloprid or thiamethoxam against whitefly and stem fly, and Rhizobium last, following the label.
    - The seed rate of moong is 6–8 kg per acre in the rainy season and 10–15 kg per acre in summer, when the plants stay smaller. Bold-seeded varieties need the higher figure.
  planting_time:
    - Sow mung bean early in the monsoon, or in spring after the rabi harvest with irrigation.
    - {text: "In north India, sow summer moong from mid-March to about 10 April, so that it ripens before the monsoon, and kharif moong in July. In the south and east, rabi moong is sown from October to January.", conditions: [South Asia]}
  water:
    - Water summer mung bean three or four times, especially at flowering and pod filling.
    - "Summer moong needs three or four light irrigations: the first at 20–25 days and then every 10–12 days. Stop at about 50–55 days so that the pods ripen together. Kharif moong needs drainage more than watering."
  optimal_rainfall: {text: 650–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1250 mm, credit: FAO EcoCrop}
  soil:
    - Mung bean likes well-drained loam or sandy loam.
    - For field preparation for moong, harrow twice and plank, with drains for the kharif crop. For summer moong after wheat or potato, irrigate first and drill into the moist soil, with or without tillage.
  frost_tolerance: Mung bean is killed by frost.
  fertilizer:
    - Mung bean typically gets 15–20 kg N, 40 kg P2O5 and 20 kg K2O per hectare at sowing; go by a soil test.
    - Moong needs about 35–40 kg DAP per acre, or 12 kg urea with 100 kg single superphosphate, at sowing. Summer moong after well-fertilised potato needs none. A 2% DAP or urea spray at flowering adds pods.
    - For better growth and podding in moong, hoe at three weeks and spray 1% 19:19:19 at 25–30 days, then 2% DAP or urea at flowering. Broadcasting urea gives leaf and delays ripening.
  harvest:
    - Pick mung bean pods as they blacken, or cut the crop when about 80% are ripe.
    - Pick moong when the pods turn black, in two rounds, or cut an even-ripening variety when about 80% of the pods are mature. Do not spray weedkiller to dry the crop, since it leaves residues in the grain.
  storage: Dry mung beans to about 10% moisture and store them airtight.
  pests:
    - The main pests of mung bean are whitefly, thrips, pod borers and hairy caterpillars.
    - For pest control in moong, treat the seed with imidacloprid and set yellow sticky traps. Spray thiamethoxam for whitefly, jassids and flower thrips, and chlorantraniliprole or emamectin benzoate for pod borers and caterpillars, following the label.
    - Caterpillars (illi, sundi) in moong and urad are pod borers, tobacco caterpillar or hairy caterpillar. Destroy leaves with clustered larvae and spray neem or Bt early; if flowers and pods are being eaten, use chlorantraniliprole or emamectin benzoate, following the label.
    - To control sucking pests on mung (whitefly, jassid, aphid and thrips), treat the seed with imidacloprid or thiamethoxam and hang yellow sticky traps. Spray neem early, then thiamethoxam or dimethoate if numbers rise, following the label. Pull out plants with yellow mosaic.
    - Against termites in moong, use only rotted manure, remove stubble and sow seed treated with imidacloprid or fipronil, following the label. Irrigation checks an attack in the standing crop.
  diseases:
    - The main diseases of mung bean are yellow mosaic, cercospora leaf spot and powdery mildew.
    - For disease control in moong, grow a yellow mosaic-resistant variety from treated seed and pull out infected plants. Spray carbendazim plus mancozeb for leaf spot, anthracnose and web blight, and wettable sulphur for powdery mildew, following the label.
  weeds:
    - Weed mung bean at about 20 and 35 days.
    - For weed control in moong, spray pendimethalin within two days of sowing, or imazethapyr at 15–20 days; quizalofop kills grasses, following the label. One hoeing at 20–25 days is often enough.
  propagation: Mung bean is grown from seed.
  light: Mung bean needs full sun.
  lifespan: Mung bean is an annual.
  toxicity: Mung beans are safe to eat cooked or sprouted, though raw sprouts can carry food-poisoning bacteria.
  companions:
    - Rotate mung bean with rice or wheat; as a short summer crop it fits between them and leaves nitrogen.
    - Moong makes a good intercrop in arhar, cotton, maize, bajra and spring sugarcane. Sow one or two rows of an early variety between the main rows, and plough in the haulms after picking.
  pollination: Mung bean is mainly self-pollinating.
  symptoms:
    - "Yellow moong leaves with bright yellow and green patches have yellow mosaic virus: pull those plants and control whitefly. Even yellowing means waterlogging or poor nodulation: drain and spray urea. Flower drop without pods in summer is usually thrips or heat, so check the flowers and irrigate lightly."
    - Curled or crinkled leaves in moong come from jassids, thrips or whitefly, or from leaf curl and crinkle viruses. Look under the leaves, pull out badly stunted plants and spray thiamethoxam or neem if insects are present, following the label.
  yield: {text: "In India, moong yields about 4–6 quintals per acre. Ploughing in the plants after picking adds useful nitrogen for the next crop.", conditions: [South Asia]}
  drought_tolerance: Mung bean is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  temperature: Mung bean needs a warm climate, about 27–35 °C, with modest rain and dry weather at harvest. It ripens in only 60–75 days, so fits between two main crops.
