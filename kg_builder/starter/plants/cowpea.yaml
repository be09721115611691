name: cowpea
kind: crop
category: legume
scientific_name: Vigna unguiculata
synonyms: [Vigna sinensis]
aliases: [cow pea, black-eyed pea, southern pea, yardlong bean, long bean, lobia, chawli, barbati, लोबिया, caupí, 豇豆, asparagus bean, kunde, nyemba, khobwe]
facts:
  description:
    - Cowpea is a heat- and drought-tolerant legume with bushy and climbing forms.
    - Yardlong bean is a climbing cowpea grown for tender pods 30–75 cm long.
    - Black-eyed peas, southern peas and lobia are all cowpeas. The seeds grow in long, slender pods held above the leaves, and are about 24% protein when dry.
  family: Fabaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 15–25 kg/ha for grain
    - 35–40 kg/ha for fodder
  germination_time: 4–10 days
  plant_spacing: 10–20 cm
  row_spacing: 45–75 cm
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–8.8, credit: FAO EcoCrop}
  optimal_temperature: {text: 25–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–40 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 45–70 days for green pods
    - 70–120 days for dry seed
  crop_yield:
    - 0.8–2 t/ha of grain
    - 5–15 t/ha of green pods
  origin:
    - Cowpea comes from Africa.
    - Most of the world's cowpea crop is grown in West Africa, above all Nigeria and Niger.
  uses:
    - Cowpea is grown for dry beans, green pods, leaves, fodder and green manure.
    - Cowpea vines are a safe, protein-rich fodder for cattle, goats and rabbits, green or as hay. Mix them with cereal stover, and wilt lush growth to avoid bloat.
  varieties:
    - Well-known cowpeas include California Blackeye, Pusa Komal and Kashi Kanchan.
    - {text: "Fodder cowpea varieties for India include Bundel Lobia 1 and 2, UPC 5286, CL 367 and CO(FC) 8. Pant Lobia 1 and RC 101 are early grain kinds.", conditions: [South Asia]}
    - {text: "Vegetable cowpea varieties in India include the bush types Kashi Kanchan, Kashi Nidhi, Pusa Komal, Pusa Sukomal and Bhagyalakshmi, and the climbing Arka Mangala and Lola.", conditions: [South Asia]}
    - {text: "Upright, early cowpeas such as CBC 2 in Zimbabwe and K80 or M66 in Kenya are grown for grain, and spreading local kinds for leaves and intercropping. In Nigeria, SAMPEA 20-T resists the Maruca pod borer.", conditions: [Africa]}
  planting_method:
    - Sow cowpea directly, and give yardlong kinds a trellis.
    - For seed treatment of cowpea, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - {text: "To grow vegetable cowpea (lobia) in India, sow 20–25 kg/ha in February–March or June–July at 45 × 15 cm, with manure and 25:60:50 kg/ha NPK. Kashi Kanchan, Pusa Komal and Arka Garima are good varieties. Pick tender pods from about 50 days.", conditions: [South Asia]}
    - {text: "To grow cowpea (lobia) in India, sow 8–10 kg of seed per acre for grain, or 12–16 kg for fodder, in rows 30–45 cm apart in March–April or June–July. Cut fodder at 55–65 days, or pick the dry pods at 70–90 days.", conditions: [South Asia]}
    - {text: "To grow yardlong bean in India, sow in warm weather at 1.5 m × 45–60 cm beside a trellis; Arka Mangala, Lola and Vellayani Jyothika are good varieties. Manure well, water evenly, watch for aphids and pod borer, and pick every two or three days from about 55 days.", conditions: [South Asia]}
    - {text: "To grow cowpea in Africa, sow 20–25 kg of seed a hectare at about 50–60 × 20 cm for upright kinds, and wider for spreading ones. Time it so that pods ripen as the rains end. Weed twice and pick dry pods at 65–100 days.", conditions: [Africa]}
  planting_time:
    - Sow cowpea with the rains, or after frost once the soil is above 18 °C.
    - {text: "In the northern savanna of Nigeria and Ghana, sow cowpea from mid-July to mid-August; further south, sow from late August to early September, so that pods dry after the rains.", conditions: [West Africa]}
  water: Cowpea stands drought but yields more if watered at flowering and pod filling.
  optimal_rainfall: {text: 500–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4100 mm, credit: FAO EcoCrop}
  soil: Cowpea grows in most drained soils, even poor sandy ones.
  frost_tolerance: Cowpea is killed by frost.
  fertilizer:
    - Cowpea typically gets 20 kg N, 40–60 kg P2O5 and 20 kg K2O per hectare; go by a soil test.
    - Vegetable cowpea needs about 15–20 t of farmyard manure, 20–25 kg N, 50–60 kg P2O5 and 25–50 kg K2O per hectare at sowing, with Rhizobium on the seed. Too much nitrogen gives leaves and few pods.
    - {text: "Cowpea needs phosphorus more than nitrogen: give 100–200 kg a hectare of single superphosphate at sowing. Urea or rich manure gives leaves instead of pods.", conditions: [Africa]}
  harvest:
    - Pick green cowpea pods before the seeds bulge, or leave them to dry for grain.
    - {text: "Pick young cowpea leaves for relish from about four weeks, taking only a few from each plant and stopping at flowering if you want grain. Blanch and dry any surplus in shade.", conditions: [Africa]}
  pests:
    - The main pests of cowpea are aphids, spotted pod borer, thrips, pod bugs and seed beetles.
    - For insects in vegetable cowpea, pinch off aphid-covered shoots, collect pod bugs and bored pods, and spray neem seed kernel extract from the bud stage. If needed use thiamethoxam for aphids and emamectin benzoate for pod borer, after picking and following the label.
    - Ants on cowpea are nearly always farming aphids or mealybugs for honeydew. Wash off the colonies or spray neem oil with soap, following the label, and the ants will leave. Break up nests near the stems, or put out covered sugar and borax bait.
    - {text: "Cowpea sets few pods when flower thrips, Maruca pod borer and pod-sucking bugs go unchecked. Scout from the bud stage and spray neem or a labelled insecticide at budding, flowering and podding as needed, following the label. Do not pick leaves to eat from sprayed plants.", conditions: [Africa]}
  diseases:
    - The main diseases of cowpea are mosaic viruses, anthracnose, bacterial blight and root rot.
    - For disease management in vegetable cowpea, sow Trichoderma-treated seed on drained land and rotate. Drench copper oxychloride for collar and root rot, and spray mancozeb or carbendazim for anthracnose, rust and leaf spot, following the label. Uproot mosaic plants and control aphids.
  propagation: Cowpea is grown from seed.
  light: Cowpea needs full sun.
  height: 0.3–0.8 m for bush kinds, while climbers reach 2 m or more
  lifespan: Cowpea is an annual.
  toxicity: Cowpea leaves, green pods and seeds are all eaten, but dry seed should be cooked well.
  storage:
    - Dry cowpea seed to about 9–10% moisture and store it in clean, airtight containers to keep out pulse beetles.
    - {text: "To store cowpeas free of weevils, dry them well and seal them in triple (PICS) bags or full, airtight jerrycans soon after threshing. Never put dichlorvos (Sniper) or other sprays on beans for eating; it poisons people.", conditions: [Africa]}
  companions: Rotate cowpea with maize, sorghum or millet, or grow it between their rows.
  weeds: Weed cowpea about three weeks after sowing, and again two to three weeks later.
  pollination: Cowpea is mainly self-pollinating.
  symptoms:
    - Vegetable cowpea that grows vines but drops its flowers has usually had too much nitrogen or water, or has thrips or pod borer in the buds. Hold back irrigation briefly, clip the runners and check the flowers for pests.
    - Flower drop in cowpea comes from heat, dry or waterlogged soil, too much nitrogen, or thrips and pod borer in the buds. Water evenly, stop urea and open some flowers to check. If insects are present, spray neem or a labelled product in the evening, following the label.
    - "Yellow mottled leaves on cowpea mean mosaic virus: pull out those plants and control aphids and whitefly. Yellowing with wilting and a swollen or rotten stem base is fungal wilt, needing drainage, Trichoderma and rotation."
  drought_tolerance: Cowpea is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  temperature: Cowpeas need a warm climate, about 25–35 °C, and crop with as little as 300–500 mm of rain on poor, sandy soil. Frost kills them.
