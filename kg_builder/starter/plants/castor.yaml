name: castor
kind: crop
category: oilseed
scientific_name: Ricinus communis
aliases: [castor bean, castor oil plant, arandi, erandi, अरंडी, ricino, 蓖麻, caster, amanakku]
facts:
  description: Castor is a tall, drought-hardy plant with hand-shaped leaves, grown for the oil in its poisonous seeds.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2000 mm, credit: FAO EcoCrop}
  family: Euphorbiaceae
  sowing_depth: 5–8 cm
  seed_rate: 5–12 kg/ha
  germination_time: 7–21 days
  plant_spacing: 45–90 cm
  row_spacing: 90–150 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–39 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–120 days to the first picking
  crop_yield: 1–3 t/ha
  height: 1–4 m
  origin:
    - Castor comes from north-eastern Africa.
    - Most of the world's castor crop is grown in India.
    - Gujarat grows about four-fifths of India's castor seed, followed by Rajasthan.
  uses: Castor oil goes into lubricants, paints and medicines, and the leaves feed eri silkworms.
  varieties:
    - Indian castor hybrids include GCH 4, GCH 7 and DCH 519.
    - {text: "Castor hybrids for India include wilt-resistant GCH 7 and GCH 8 for irrigated land, and DCH 177, DCH 519 and ICH 66 for rainfed land.", conditions: [South Asia]}
  planting_method:
    - Dibble castor seed directly into warm, moist, well-drained soil.
    - For seed treatment of castor, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow castor, dibble 2–3 kg of hybrid seed per acre 5–8 cm deep, at 90 × 60 cm rainfed or 120–150 × 60–90 cm irrigated. Weed for the first 60 days. Pick the spikes as a few capsules dry, first at about 100–120 days and then monthly.
  planting_time:
    - Sow castor in the monsoon, or after the last frost.
    - {text: "In India, sow rainfed castor with the monsoon in late June or July, and irrigated castor in Gujarat and Rajasthan in August.", conditions: [South Asia]}
  frost_tolerance: Castor is killed by frost.
  fertilizer:
    - Castor typically gets 40–120 kg N and 25–50 kg P2O5 per hectare, more when irrigated; go by a soil test.
    - Irrigated castor needs about 80–120 kg N, 40–50 kg P2O5 and 20 kg sulphur per hectare, and rainfed castor about half. Give the phosphorus and a third of the nitrogen at sowing, and the rest at about 40 and 70 days.
  harvest: Cut castor spikes as their capsules begin to dry, in several pickings a month apart.
  pests:
    - The main pests of castor are semilooper, capsule borer, tobacco caterpillar and leafhoppers.
    - For pest control in castor, pick off egg masses and larvae of semilooper and tobacco caterpillar and put up bird perches. Spray Bt or chlorantraniliprole for these and capsule borer, and thiamethoxam or flonicamid for jassids and whitefly, following the label.
    - For jassids, whitefly and thrips on castor, which curl and scorch the leaves, avoid excess nitrogen. Waxy-leaved hybrids resist jassids but suffer more from whitefly. Spray neem, then dimethoate or acetamiprid if needed, following the label.
  diseases:
    - The main diseases of castor are wilt, grey mould and root rot.
    - To control wilt and root rot in castor, grow a resistant hybrid, treat the seed with Trichoderma and rotate with bajra. For grey mould on the spikes, remove infected spikes and spray propiconazole or carbendazim before and after long wet spells, following the label.
    - Powdery mildew in castor forms white patches, mostly under the leaves, in cool, dry weather. Remove badly affected leaves and spray wettable sulphur or hexaconazole, repeating if it spreads, following the label.
    - Leaf spot and seedling blight of castor appear in wet weather. Drain the field, sow treated seed and spray mancozeb or copper oxychloride at the first spots, following the label.
  toxicity:
    - Castor seeds contain ricin, and a few chewed seeds can kill a person, pet or farm animal; get emergency help at once.
    - Castor seeds and untreated castor cake contain ricin and kill horses, cattle, sheep, pigs and poultry, with bloody diarrhoea and collapse. Horses are most sensitive. Call a vet at once.
  propagation: Castor is grown from seed.
  light: Castor needs full sun.
  water:
    - Castor is mostly rain-fed, but yields more if watered in dry spells while the spikes form; it cannot stand waterlogging.
    - Irrigate castor every 15–20 days after the monsoon ends, six to eight times in all, or use drip. Drought and heat at flowering give more male flowers and fewer capsules.
  soil: Castor grows best in well-drained sandy loam.
  lifespan: Castor is a tender perennial that is usually grown as an annual.
  storage: Dry castor seed well and store it labelled and locked away from children, animals and food, as it is deadly if eaten.
  companions: Castor is often intercropped with peanut, pigeon pea or cluster bean, and rotated with cereals.
  weeds:
    - Weed castor about three weeks after sowing, and again two to three weeks later.
    - For weed control in castor, spray pendimethalin just after sowing, following the label, and hoe two or three times in the first 60 days.
  pollination: Castor is mainly cross-pollinated by wind.
  symptoms: Castor that wilts and dries has Fusarium wilt if the stem is dark inside, or root rot if the root bark shreds after drought. Remove those plants and drench around them with carbendazim or Trichoderma, following the label. Yellow, curled leaf edges mean jassids.
  yield: {text: "In India, irrigated hybrid castor yields about 10–16 quintals per acre over several pickings, and rainfed castor 4–6.", conditions: [South Asia]}
  drought_tolerance: Castor is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  reproduction: "Castor seeds are dispersed by explosion: the spiny capsule dries and bursts, flinging out its three seeds. Ants then carry them off for a fatty knob at one end."
  temperature: Castor needs a warm, fairly dry, frost-free climate, about 20–30 °C, with 500–750 mm of rain. Its deep roots let it stand drought.
