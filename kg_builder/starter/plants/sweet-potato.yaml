name: sweet potato
kind: crop
category: root
scientific_name: Ipomoea batatas
aliases: [sweetpotato, shakarkand, kumara, शकरकंद, camote, boniato, 红薯, viazi vitamu, mbambaira, imbambayila, mbatata, dankali, odunkun, anamo]
facts:
  description:
    - Sweet potato is a trailing tropical vine grown for its sweet storage roots.
    - A sweet potato is a swollen root of a vine in the morning glory family, unrelated to the potato or the true yam, though it is often sold as yam in America. Its young leaves are edible too.
  family: Convolvulaceae
  plant_spacing: 20–40 cm
  row_spacing: 60–100 cm
  optimal_ph: {text: 5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–38 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–150 days from planting
  crop_cycle: {text: 80–170 days, credit: FAO EcoCrop}
  crop_yield: 10–30 t/ha
  storage_temperature: 13–15 °C
  storage_life: 4–7 months after curing
  origin:
    - Sweet potato comes from tropical America.
    - Most of the world's sweet potato crop is grown in China.
    - North Carolina grows about 60% of the sweet potatoes in the United States, followed by California and Mississippi.
  uses:
    - Sweet potato roots are baked or boiled, the young leaves are cooked, and the vines are fodder.
    - Sweet potato leaves and shoot tips are edible cooked, unlike those of ordinary potatoes. Light picking or trimming of the vines does not hurt the crop.
    - Sweet potato has about 90 calories per 100 g. One medium orange-fleshed root supplies more than a day's vitamin A, as beta-carotene, along with fibre and potassium.
  varieties:
    - Well-known sweet potatoes include Beauregard, Georgia Jet, Sree Bhadra and Bhu Sona.
    - Ornamental sweet potato vines make edible but poor-tasting tubers. Do not eat them if the plants were treated with pesticides for ornamentals. The tubers can be stored dry and frost-free to regrow.
    - {text: "Sweet potato varieties in India include Sree Bhadra, Sree Arun, Kishan and Pusa Safed, the orange-fleshed Bhu Sona and Sree Kanaka, and the purple Bhu Krishna.", conditions: [South Asia]}
    - {text: "Orange-fleshed sweet potatoes, such as Kabode and Vita in East Africa, are rich in vitamin A and good for young children. Grow them like white kinds, starting from disease-free vines.", conditions: [Africa]}
  planting_method:
    - Plant sweet potato slips or 20–30 cm vine cuttings on ridges, with two or three nodes buried.
    - {text: "To grow sweet potato in India, plant 20–30 cm vine cuttings on ridges at 60 × 20 cm in June–July, or October–November with irrigation. The crop needs manure and about 50:25:50 kg/ha NPK, earth up at a month and dig at 100–120 days. Sree Bhadra and orange-fleshed Bhu Sona are good varieties.", conditions: [South Asia]}
    - {text: "To grow sweet potato in Africa, plant 30 cm vine tips with half their length buried, 25–30 cm apart on ridges 90–100 cm apart, while the soil is moist. Weed and earth up in the first two months. Roots are ready in three to five months.", conditions: [Africa]}
  propagation:
    - To make slips, half-bury a sweet potato in warm, damp compost and twist off the shoots at 15–20 cm.
    - To grow sweet potato slips, half-bury a tuber in moist compost or stand it in water at 24–27 °C (75–80 °F). In four to eight weeks twist off 15–20 cm shoots, root them in water, and plant out three weeks after the last frost.
    - Plant slips from a sprouted sweet potato rather than the whole tuber, which gives crowded, poor roots. Slips that arrive wilted by post usually revive after a day with their bases in water.
    - To raise sweet potato vines for planting, set healthy, weevil-free tubers in a nursery about three months ahead. Take 20–30 cm tip cuttings and bury the middle nodes, leaving both ends out.
    - {text: "To have sweet potato vines at the start of the rains, keep a watered bed through the dry season. Or store small, sound roots in dry sand, then plant and water them six to eight weeks before the rains and cut the sprouts.", conditions: [Africa]}
  planting_time: Plant sweet potato three to four weeks after the last frost, in soil above 18 °C, or with the monsoon.
  light: Sweet potato needs full sun.
  water: Give sweet potatoes about 25 mm of water a week, and stop two to three weeks before harvest.
  optimal_rainfall: {text: 750–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 350–5000 mm, credit: FAO EcoCrop}
  soil: Sweet potato likes loose, well-drained sandy loam.
  frost_tolerance: Sweet potato vines are killed by frost, and soil below 10 °C harms the roots.
  fertilizer:
    - Sweet potato typically gets 50 kg N, 25–50 kg P2O5 and 50–100 kg K2O per hectare; go by a soil test.
    - Field sweet potato needs about 5–10 t of farmyard manure, 50 kg N, 25 kg P2O5 and 50 kg K2O per hectare, with half the nitrogen kept for one month after planting. More nitrogen gives vines instead of tubers.
    - {text: "Sweet potato needs little fertiliser after a well-fed maize crop. On poor soil use compost with wood ash, or about 200 kg a hectare of a compound rich in potash. Fresh manure or urea gives vines and few roots.", conditions: [Africa]}
  harvest:
    - Dig sweet potatoes gently when the leaves start to yellow, and before frost.
    - Dig garden sweet potatoes 100–120 days after planting, or as soon as frost touches the vines. Handle them gently and cure at 27–30 °C (80–86 °F) for a week or two; they are not sweet straight from the ground. Never refrigerate them.
    - {text: "Sweet potatoes are ready when the ridges crack and lower leaves yellow. For home use, take the biggest roots a few at a time and cover the rest well against weevils.", conditions: [Africa]}
  storage:
    - Cure sweet potatoes for about a week at 29 °C in humid air, then keep them cool but never in a fridge.
    - To keep sweet potatoes for next year's slips, cure sound, medium roots and store them dry at 13–16 °C (55–60 °F). Vine cuttings can also be overwintered on a sunny windowsill.
    - {text: "To store sweet potatoes in a pit, choose sound, unbruised roots and layer them with dry sand or ash in a dry, roofed, grass-lined hole. Check every few weeks; they keep for about two to four months.", conditions: [Africa]}
  pests:
    - Sweet potato weevil is the main pest, followed by wireworms, nematodes and rodents.
    - To control sweet potato weevil, plant clean tip cuttings, earth up to close soil cracks, set pheromone traps and harvest on time. Destroy old vines and infested tubers, and rotate with rice.
    - Holes in garden sweet potato leaves, from tortoise beetles, flea beetles or caterpillars, rarely reduce the crop. Deer and rabbits strip the vines and voles gnaw the roots, so fence the bed and dig promptly.
  diseases:
    - The main diseases of sweet potato are black rot, scurf, soft rot and viruses.
    - {text: "Stunted sweet potato plants with narrow, puckered, yellowish leaves have virus disease, spread by whiteflies and aphids. Pull them out early, take vines only from healthy plants and site new plots away from old ones.", conditions: [Africa]}
  toxicity: Sweet potato roots and leaves are edible, but mouldy roots can kill cattle.
  container:
    - Grow one or two sweet potato slips in a container of 40 litres or more.
    - Grow one or two sweet potato slips in a 40–60-litre bag in full sun. Keep moist, go easy on nitrogen, and tip out after 100–120 days, before frost. Cure the roots somewhere warm for ten days to sweeten them.
  size: Sweet potato vines stay about 0.3–0.5 m high and trail for 1–4 m.
  lifespan: Sweet potato is a tender perennial that is usually grown as an annual.
  companions: Rotate sweet potato with cereals or legumes, leaving two to three years between sweet potato crops.
  weeds: Weed sweet potato for the first six weeks, until the vines cover the ground.
  pollination: Sweet potato needs no pollination to give a crop, unless you want seed.
  symptoms:
    - "Odd-looking sweet potato leaves are usually harmless: crusty bumps indoors are oedema, white patches after moving out are sunburn, and purple or limp leaves mean cold. Holes are from tortoise beetles, flea beetles or slugs. Keep plants above 13 °C (55 °F) and discard stunted, mottled ones."
    - Sweet potatoes that are all vine with thin roots had too much nitrogen, shade, heavy soil or too short a season. Use loose, modestly fed soil, warm it with black mulch and choose an early kind such as Beauregard.
  drought_tolerance: Sweet potato is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Sweet potato does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Sweet potatoes need a warm climate, about 21–30 °C, with four to five frost-free months, full sun and light, sandy soil.
  reproduction: "Sweet potatoes reproduce vegetatively: the root sprouts shoots, called slips, and the vines root at their joints. The plants seldom flower or set seed outside the tropics."
