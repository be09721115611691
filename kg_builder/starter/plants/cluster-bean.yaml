name: cluster bean
kind: crop
category: legume
scientific_name: Cyamopsis tetragonoloba
aliases: [guar, gwar, gawar, clusterbean, ग्वार, guara, gavar, guwar]
facts:
  description: Cluster bean is an upright, drought-hardy legume that bears its pods in bunches.
  family: Fabaceae
  sowing_depth: 2–4 cm
  seed_rate: 12–20 kg/ha for grain
  plant_spacing: 10–15 cm
  row_spacing: 30–45 cm
  optimal_ph: {text: 7.5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 25–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–45 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 45–65 days for green pods
    - 90–120 days for seed
  crop_yield:
    - 0.6–1.5 t/ha of seed
    - 5–8 t/ha of green pods
  height: 0.5–1.5 m
  uses: Cluster bean gives guar gum, green pods, fodder and green manure.
  varieties:
    - Indian cluster beans include RGC 936 and HG 365 for gum and Pusa Navbahar for pods.
    - {text: "Improved guar varieties for north-west India include HG 365, HG 563 and RGC 936, which ripen in about 85–100 days, and HG 2-20, RGC 1003, RGC 1017, RGC 1033 and RGC 1066. Pusa Navbahar is grown for green pods.", conditions: [South Asia]}
    - {text: "Vegetable cluster bean varieties in India are Pusa Navbahar and Pusa Sadabahar, for both summer and the rains, Pusa Mausami for the rains, and MDU 1 in Tamil Nadu.", conditions: [South Asia]}
  planting_method:
    - Drill cluster bean directly into warm, moist soil.
    - For seed treatment of cluster bean, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow guar for seed, drill 5–8 kg of treated, Rhizobium-coated seed per acre in rows 30–45 cm apart on light, well-drained soil at the start of the rains. Weed at 25 and 45 days, irrigate only in a long dry spell and harvest when the pods turn brown.
    - {text: "To grow vegetable cluster bean in India, sow 10–15 kg/ha of Pusa Navbahar or Pusa Sadabahar in February–March or June–July at 45 × 15 cm. The crop needs manure and 25:50:25 kg/ha NPK, avoid waterlogging and pick tender pods from 45–50 days.", conditions: [South Asia]}
    - For guar seed treatment, dress the seed with carbendazim or Trichoderma against root rot, following the label, then coat it with Rhizobium and phosphate bacteria. Take seed only from a crop free of bacterial blight.
  planting_time:
    - Sow cluster bean at the start of the monsoon, or in spring with irrigation.
    - {text: "In north-west India, sow guar from late June to mid-July with the first good monsoon rain. Earlier sowing gives tall plants with few pods. A summer crop is sown from late February to March with irrigation.", conditions: [South Asia]}
  water:
    - Cluster bean is mostly rainfed and cannot stand waterlogging.
    - Guar usually needs no irrigation in the monsoon. If the rains fail, water lightly at flowering and pod formation; drain any standing water at once, because it kills the crop.
  optimal_rainfall: {text: 500–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2700 mm, credit: FAO EcoCrop}
  soil:
    - Cluster bean likes sandy loam and tolerates some alkalinity.
    - For field preparation for guar, harrow once or twice after rain and plank, leaving the field level and free of weeds. Choose light soil where water never stands.
  fertilizer:
    - Cluster bean typically gets 20 kg N and 40 kg P2O5 per hectare; go by a soil test.
    - Guar needs only about 35 kg DAP per acre, or 100 kg single superphosphate with 15 kg urea, drilled at sowing. Add 10 kg zinc sulphate on deficient soil. Do not top-dress urea, which gives leaf instead of pods.
  pests:
    - The main pests of cluster bean are jassids, whitefly and aphids.
    - For pest control in guar, watch for jassids (tela), whitefly and aphids under the leaves. Spray neem first, then thiamethoxam or imidacloprid if the leaves curl and yellow, following the label. Do not feed a freshly sprayed crop to animals.
    - For jassids, aphids and whitefly in vegetable cluster bean, hang yellow traps and spray neem, or thiamethoxam after a picking if leaves curl, following the label.
    - Termites attack guar in dry, sandy fields. Use only rotted manure, remove stubble and treat the seed with imidacloprid or fipronil, following the label.
  diseases:
    - The main diseases of cluster bean are bacterial blight, alternaria leaf spot and root rot.
    - To control bacterial leaf blight in guar, which blackens the leaves and stems in humid weather, sow clean seed of a tolerant variety such as HG 2-20. Spray copper oxychloride at the first spots and repeat if wet weather continues, following the label. Rotate crops and destroy the debris.
    - For disease control in guar, treat the seed with carbendazim or Trichoderma against root rot. Spray copper oxychloride for bacterial blight, mancozeb for ringed Alternaria leaf spots and wettable sulphur for powdery mildew, following the label.
    - For disease control in vegetable cluster bean, use clean, treated seed and rotate. Spray copper oxychloride for bacterial blight, mancozeb for leaf spot and wettable sulphur for powdery mildew, following the label.
  propagation: Cluster bean is grown from seed.
  origin:
    - Cluster bean was domesticated in north-west India and Pakistan.
    - Most of the world's cluster bean crop is grown in India.
  light: Cluster bean needs full sun.
  lifespan: Cluster bean is an annual.
  harvest: Harvest cluster bean as tender pods for a vegetable, or for grain when the pods are brown and dry.
  storage: Dry cluster bean seed to about 9–10% moisture and store it in clean, airtight containers to keep out pulse beetles.
  companions: Rotate cluster bean with pearl millet, wheat or mustard.
  weeds:
    - Weed cluster bean about three weeks after sowing, and again two to three weeks later.
    - For weed control in guar, hoe at 25 and 45 days, or spray pendimethalin just after sowing. Imazethapyr works on young weeds at about three weeks, following the label, but its residue can harm a following mustard crop.
  pollination: Cluster bean is mainly self-pollinating.
  germination_time: 4–8 days
  toxicity: Tender cluster bean pods are safe to eat cooked, but raw guar meal must be heat-treated before it is fed to animals.
  symptoms:
    - Guar that yellows and dries has root rot if plants pull up with dark roots, bacterial blight if leaves have black patches, or jassids if the leaf edges curl. Drain wet ground, spray copper oxychloride for blight and thiamethoxam for jassids, following the label.
    - Guar that grows tall with few pods was sown too early or too thickly, or had too much water or nitrogen. Stop irrigating and give no urea; next time sow with the monsoon.
    - Yellowing in guar usually follows standing water or root rot, or jassids feeding under the leaves. Drain the field and check the roots and leaf undersides. Black, spreading spots and streaks are bacterial blight, which needs a copper spray, following the label.
  yield: {text: "In India, rainfed guar yields about 3–5 quintals of seed per acre, and a well-managed or irrigated crop 6–8.", conditions: [South Asia]}
  frost_tolerance: Cluster bean is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Cluster bean is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
