name: cluster bean
kind: crop
category: legume
scientific_name: Cyamopsis tetragonoloba
aliases: [guar, gwar, gawar, clusterbean, ग्वार]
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
  varieties: Indian cluster beans include RGC 936 and HG 365 for gum and Pusa Navbahar for pods.
  planting_method:
    - Drill cluster bean directly into warm, moist soil.
    - For seed treatment of cluster bean, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
  planting_time: Sow cluster bean at the start of the monsoon, or in spring with irrigation.
  water: Cluster bean is mostly rainfed and cannot stand waterlogging.
  optimal_rainfall: {text: 500–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2700 mm, credit: FAO EcoCrop}
  soil: Cluster bean likes sandy loam and tolerates some alkalinity.
  fertilizer: Cluster bean typically gets 20 kg N and 40 kg P2O5 per hectare; go by a soil test.
  pests: The main pests of cluster bean are jassids, whitefly and aphids.
  diseases: The main diseases of cluster bean are bacterial blight, alternaria leaf spot and root rot.
  propagation: Cluster bean is grown from seed.
  origin:
    - Cluster bean was domesticated in north-west India and Pakistan.
    - Most of the world's cluster bean crop is grown in India.
  light: Cluster bean needs full sun.
  lifespan: Cluster bean is an annual.
  harvest: Harvest cluster bean as tender pods for a vegetable, or for grain when the pods are brown and dry.
  storage: Dry cluster bean seed to about 9–10% moisture and store it in clean, airtight containers to keep out pulse beetles.
  companions: Rotate cluster bean with pearl millet, wheat or mustard.
  weeds: Weed cluster bean about three weeks after sowing, and again two to three weeks later.
  pollination: Cluster bean is mainly self-pollinating.
  germination_time: 4–8 days
  toxicity: Tender cluster bean pods are safe to eat cooked, but raw guar meal must be heat-treated before it is fed to animals.
