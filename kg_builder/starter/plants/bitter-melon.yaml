name: bitter melon
kind: crop
category: vegetable
scientific_name: Momordica charantia
aliases: [bitter gourd, bittergourd, karela, pavakkai, ampalaya, करेला, 苦瓜, bittre gourd, pavakka, bittergaurd, bitter guard, paval]
facts:
  description: Bitter melon is a slender tropical climber with warty, bitter fruit.
  optimal_rainfall: {text: 2000–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  sowing_depth: 2–3 cm
  seed_rate: 4–6 kg/ha
  germination_time: 6–15 days
  plant_spacing: 45–90 cm
  row_spacing: 150–250 cm
  optimal_temperature: {text: 22–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–75 days
  crop_cycle: {text: 50–70 days, credit: FAO EcoCrop}
  crop_yield: 10–25 t/ha
  uses:
    - Unripe bitter melon is fried, stuffed, curried or juiced.
    - Bitter gourd (karela) is low in calories and rich in vitamin C. Karela may lower blood sugar a little, but cannot replace diabetes treatment.
  varieties:
    - Indian bitter melons include Pusa Do Mausami, Arka Harit, Priya and Preethi.
    - {text: "Good bitter gourd varieties in India are Pusa Do Mausami, Pusa Vishesh, Pusa Hybrid 2 and Punjab 14 in the north, Phule Green Gold and Hirkani in Maharashtra, and CO 1, Preethi, Priyanka and Arka Harit in the south.", conditions: [South Asia]}
  planting_method:
    - Soak bitter melon seed for a day, sow it in manured pits and train the vines over a trellis.
    - To grow bitter gourd, sow 4–5 kg/ha of soaked seed in manured pits at 2 × 1 m and train the vines on a bower. Give 20 t/ha of manure and about 70:50:50 kg/ha NPK, water every few days and trap fruit flies from flowering. Pick twice a week from 55–60 days.
    - For seed treatment of bitter gourd, soak the hard seed in water for 12–24 hours, then coat it with Trichoderma or Pseudomonas, following the label. Sow 2–3 cm deep in warm soil.
  fertilizer:
    - Bitter melon typically gets 60–100 kg N, 40–60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
    - For bitter gourd, put about 10 kg of farmyard manure and 100 g of NPK mixture in each pit before sowing. Top-dress 10–20 g of urea a pit at vining, at flowering and every two or three weeks during picking.
  harvest: Pick bitter melons every two or three days while firm and green.
  toxicity: Bitter melon seeds and their red coats can make children ill, and large amounts of the fruit or juice can lower blood sugar.
  lifespan: Bitter melon is an annual vine.
  origin: Bitter melon comes from Africa, and was domesticated in southern Asia.
  size: Bitter melon vines climb for 3–5 m.
  storage: Bitter melon keeps for two to three weeks at 10–12 °C, but only a few days in warmth.
  planting_time: {text: "In the north Indian plains, sow bitter gourd (karela) in February–March for summer and June–July for the rains. In south India sow in January–February or June–July, and in the hills in April–May.", conditions: [South Asia]}
  weeds: For weed control in bitter gourd, hoe shallowly at about 15, 30 and 45 days, then mulch with straw or plastic and train the vines off the ground. Gourds are easily injured by herbicides, so never use 2,4-D near them.
  pests:
    - Fruit borer in bitter gourd is usually fruit fly maggots, sometimes a green, white-striped caterpillar. Bury damaged fruit, bag young fruit, and use cue-lure traps and bait sprays for the fly. For caterpillars spray Bt or chlorantraniliprole after a picking, following the label.
    - For pest control in bitter gourd, use cue-lure traps and paper bags against fruit fly, and hand-pick hadda and red pumpkin beetles. Spray neem for aphids, jassids and whitefly, and Bt for leaf caterpillars, following the label.
    - Root-knot nematodes make bitter gourd stunted and yellow, with swollen roots. Mix neem cake and Purpureocillium into the pits, interplant marigold and follow with a cereal.
  diseases:
    - For disease control in bitter gourd, grow it on a bower and remove spotted leaves. Spray mancozeb or cymoxanil-mancozeb for downy mildew and hexaconazole for powdery mildew, following the label. Uproot crinkled, mosaic plants and control whitefly and aphids.
    - For leaf spot and blight in bitter gourd, remove spotted leaves, train the vines off the ground and spray mancozeb or chlorothalonil, following the label. Pick ready fruit before spraying.
    - Wilt and root rot in bitter gourd follow poor drainage and repeated gourd crops. Remove dead vines, drain the pits and apply Trichoderma with manure, or drench with copper oxychloride, following the label.
  symptoms:
    - Bitter gourd fruit that yellows and drops while small is usually stung by fruit fly or unpollinated. Look for punctures and maggots; bag fruit and hang cue-lure traps. If it is clean, hand-pollinate early in the morning and water evenly.
    - Yellow or curled bitter gourd leaves mean mosaic virus if the tips are crinkled and stunted, downy mildew if patches are angular, or jassids if the edges cup. Uproot virus plants, and spray mancozeb for mildew or neem for jassids, following the label.
    - Flower drop in bitter gourd is mostly male flowers, which outnumber females and fall normally. If female flowers drop too, water evenly, cut back nitrogen, and avoid spraying in the morning when bees work.
    - Yellowing of bitter gourd leaves is usually mosaic virus if they are mottled and crinkled, downy mildew if the patches are angular, or jassids if the edges scorch. Even yellowing of old leaves means too little nitrogen or wet roots. Pull out virus plants and check under the leaves.
  water: Water bitter gourd every three or four days in summer, and every other day while fruiting on light soil. Keep water off the stem base and drain the pits in the rains.
  yield: For more bitter gourd fruit, grow it on a bower, remove side shoots below the top, pick every two or three days and top-dress fortnightly. Varieties give 12–15 t/ha and hybrids 25 t/ha or more.
  transplanting: For gap filling in bitter gourd, resow empty pits with soaked seed within 10–15 days of sowing. Better, raise a few spare plants in polybags on sowing day and set them out with the root ball whole. Keep two or three plants per pit.
  soil: For field preparation for bitter gourd, plough well and dig pits 30–45 cm wide and deep, about 2 × 1.5 m apart. Mix 10 kg of farmyard manure and some neem cake into each, and put up the pandal before the vines run.
  frost_tolerance: Bitter melon is frost tender, so sow or plant it out only after the last frost.
  shade_tolerance: Bitter melon does not tolerate shade, and crops poorly with less than six hours of sun.
relations:
  is_a: [cucurbit]
