name: taro
kind: crop
category: root
scientific_name: Colocasia esculenta
aliases: [colocasia, arbi, arvi, kachu, dasheen, eddoe, अरबी, 芋头, colocassia]
facts:
  description:
    - Taro is a tropical plant with large, heart-shaped leaves, grown for its starchy corms.
    - Taro is grown for its corm, a swollen underground stem, and for its leaves. Both must be cooked, as they sting the mouth raw. It is also called cocoyam, dasheen or arbi.
  family: Araceae
  sowing_depth: 5–10 cm
  seed_rate: 800–1200 kg/ha of cormels
  plant_spacing: 30–60 cm
  row_spacing: 45–90 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 5–10 months
  crop_yield: 10–25 t/ha
  height: 1–2 m
  origin:
    - Taro comes from southern and south-eastern Asia.
    - The leading producers of taro today are Nigeria, Cameroon, China and Ghana.
  uses:
    - Taro corms, leaves and stalks are eaten after thorough cooking.
    - Taro is a starchy food with about 140 calories per 100 g cooked, and supplies fibre and potassium. In Hawaii it is pounded into poi.
  planting_method:
    - Plant sprouted taro cormels, mulch them and earth up twice.
    - {text: "To grow colocasia (arvi) in India, plant 800–1,200 kg/ha of 20–25 g cormels at 60 × 45 cm in February–March with irrigation, or April–June with the rains. The crop needs 12 t/ha of manure and about 80:25:100 kg/ha NPK, mulch, and earth up twice.", conditions: [South Asia]}
  planting_time:
    - Plant taro in spring with irrigation or at the start of the rains.
    - {text: "In north India, plant colocasia (arvi) in February–March or June–July; in the north-east, in April–May; and in Kerala, in May–June as a rainfed crop.", conditions: [South Asia]}
  light: Taro grows in sun or part shade.
  water: Taro needs constantly moist soil, and some kinds grow in standing water.
  optimal_rainfall: {text: 1800–2700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–4100 mm, credit: FAO EcoCrop}
  frost_tolerance: Frost kills taro leaves, and the corms die if they freeze.
  fertilizer:
    - Taro typically gets 80 kg N, 25–60 kg P2O5 and 80–100 kg K2O per hectare; go by a soil test.
    - Colocasia needs about 12 t of farmyard manure, 80 kg N, 25–60 kg P2O5 and 100 kg K2O per hectare. Apply half the nitrogen and potash soon after sprouting and the rest a month later, earthing up each time.
  harvest:
    - Lift taro when the leaves yellow and die down.
    - Dig colocasia five to seven months after planting, when the leaves yellow and dry. Cure the cormels in shade and keep seed ones on dry sand in an airy room.
  diseases:
    - The main diseases of taro are leaf blight and corm rot.
    - For leaf blight in colocasia, which makes large brown, oozing spots in the monsoon, remove affected leaves and spray mancozeb or metalaxyl-mancozeb with a sticker, following the label. Plant healthy corms of a tolerant variety such as Muktakeshi.
  toxicity: All parts of raw taro burn and swell the mouth and throat of people, dogs and cats; the corms and leaves are eaten only after thorough cooking.
  varieties:
    - Well-known kinds of taro include dasheen, with one large corm, and eddoe, with many small ones.
    - {text: "Colocasia varieties in India include Muktakeshi, Sree Rashmi, Sree Pallavi, Sree Kiran, Satamukhi and Panchamukhi.", conditions: [South Asia]}
  soil: Taro grows best in deep, moist, fertile loam.
  lifespan: Taro is a perennial that is grown as an annual.
  pests:
    - The main pests of taro are taro beetles, aphids, planthoppers and armyworms.
    - For corm borer beetle in colocasia, plant undamaged cormels, hand-pick adults from the leaf sheaths, destroy wilted plants and rotate. Neem cake and Beauveria at earthing up help, following the label.
  propagation: Propagate taro from small side corms or corm tops.
  storage: Taro keeps for only a few weeks in a cool, airy place, with eddoes lasting longest.
  companions: Rotate taro with rice or legumes.
  weeds:
    - Weed taro for the first three months, earthing it up as you go.
    - Weed and earth up colocasia at about 30–45 days and again a month later, removing all but two or three suckers. A leaf mulch at planting saves much of this work.
  pollination: Taro needs no pollination to give a crop, unless you want seed.
  yield: Colocasia (arvi) yields about 12–20 t/ha of corms and cormels, or 5–8 t an acre, in five to seven months. Irrigated, well-manured crops of improved varieties can reach 25 t/ha.
  symptoms: Colocasia leaves with spreading, ringed brown patches have leaf blight; leaves eaten to the veins have tobacco caterpillar; and curled, sticky leaves have aphids. General yellowing after five months is normal ripening.
  drought_tolerance: Taro is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Taro tolerates shade, and is often grown under taller trees.
  temperature: Taro needs a warm, wet tropical climate, about 21–30 °C, with heavy rain or irrigation. Taro is one of the few crops that can grow in flooded fields.
