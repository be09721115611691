name: ridge gourd
kind: crop
category: vegetable
scientific_name: Luffa acutangula
aliases: [ridgegourd, turai, torai, tori, beerakaya, angled luffa, chinese okra, तोरई]
facts:
  description: Ridge gourd is a tropical climber with long, sharply ribbed fruit.
  optimal_rainfall: {text: 1200–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–3000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.5, credit: FAO EcoCrop}
  sowing_depth: 2–3 cm
  seed_rate: 3–5 kg/ha
  germination_time: 6–14 days
  plant_spacing: 60–100 cm
  row_spacing: 150–250 cm
  optimal_temperature: {text: 20–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–75 days
  crop_yield: 12–25 t/ha
  origin: Ridge gourd comes from India.
  uses: Young ridge gourds are cooked in curries and chutneys.
  varieties: Indian ridge gourds include Pusa Nasdar, Arka Sujat and Arka Sumeet.
  planting_method:
    - Soak ridge gourd seed overnight, sow it in manured pits and train the vines on a trellis.
    - {text: "To grow ridge gourd in India, sow 3–5 kg/ha in February–March or June–July, in manured pits at 2 × 1 m, and train it on a trellis. Pusa Nasdar, Pusa Nutan, Arka Sujat and PKM 1 are good varieties. Pick tender fruit from about 60 days.", conditions: [South Asia]}
  harvest: Pick ridge gourds about a week after flowering, before they turn fibrous.
  toxicity: Never eat a ridge gourd fruit that is unusually bitter, as it can cause severe vomiting and diarrhoea even when cooked.
  lifespan: Ridge gourd is an annual vine.
  size: Ridge gourd vines run for 5 m or more.
  storage: Ridge gourd keeps for only a few days at room temperature, and about a week at 10–12 °C.
  diseases: For disease control in ridge gourd, trellis the vines, drain the pits and remove spotted leaves. Spray mancozeb or metalaxyl-mancozeb for downy mildew and hexaconazole for powdery mildew, following the label. Uproot vines with yellow mosaic and control whitefly.
  fertilizer: Ridge gourd and sponge gourd need about 15–20 t of farmyard manure, 50–60 kg N, 40 kg P2O5 and 40 kg K2O per hectare. Hold back half the nitrogen until the vines start to flower.
  pests: For pest control in ridge gourd, hang cue-lure traps and bury fruit stung by fruit fly. Hand-pick red pumpkin beetles, and spray neem for leaf miner and Bt for caterpillars, following the label. Spray in the morning, as the flowers open at dusk.
  symptoms: Young ridge gourd or sponge gourd fruit yellows and drops when unpollinated or stung by fruit fly. Hand-pollinate ridge gourd in the evening and sponge gourd in the morning, trap the flies and water evenly.
  planting_time: {text: "In north India, sow ridge gourd and sponge gourd (tori) in February–March or June–July. In south India sow in January or July.", conditions: [South Asia]}
  frost_tolerance: Ridge gourd is frost tender, so sow or plant it out only after the last frost.
relations:
  is_a: [cucurbit]
