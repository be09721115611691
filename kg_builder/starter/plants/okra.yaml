name: okra
kind: crop
category: vegetable
scientific_name: Abelmoschus esculentus
synonyms: [Hibiscus esculentus]
aliases: [bhindi, bhendi, lady finger, ladyfinger, lady's finger, ladies finger, vendakkai, भिंडी, quimbombó, 秋葵, bindhi, bendi, vendai, dherosh, derere, bamia, kubewa, therere, idelele]
facts:
  description:
    - Okra is a tall, heat-loving annual grown for its tender green pods.
    - Okra, or lady's finger, is the unripe seed pod of a plant related to hibiscus and cotton, and so botanically a fruit. Its slime is a soluble fibre that thickens stews.
    - Okra pods grow pointing upwards from the leaf joints of an upright plant 1–2 m tall. Each pale yellow flower lasts a day, and its pod is ready to pick four to six days later.
  family: Malvaceae
  sowing_depth: 1.5–2.5 cm
  seed_rate:
    - 8–12 kg/ha in the rains
    - 15–20 kg/ha in summer
    - 8–10 kg/ha (3–4 kg an acre) of okra seed for the rainy crop, 18–20 kg/ha (7–8 kg an acre) for the closer-sown summer crop, and about 5–8 kg/ha for hybrids
  germination_time: 5–14 days
  germination_temperature: 21–35 °C
  plant_spacing: 20–45 cm
  row_spacing: 45–90 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 45–65 days
  crop_cycle: {text: 50–180 days, credit: FAO EcoCrop}
  crop_yield: 8–18 t/ha
  height: 1–2.5 m
  origin:
    - Okra probably comes from north-eastern Africa or southern Asia.
    - Most of the world's okra crop is grown in India, followed by Nigeria.
    - Gujarat and West Bengal are the leading okra (bhindi) states of India. In the United States okra is grown mainly in the South and California.
  uses:
    - Okra pods are fried, curried, pickled or used to thicken stews.
    - Okra has about 33 calories per 100 g and supplies fibre, folate and vitamin C. The slime is a soluble fibre called mucilage.
  varieties:
    - Well-known okras include Clemson Spineless, Arka Anamika, Parbhani Kranti and Kashi Pragati.
    - {text: "Improved okra (bhindi) varieties in India include Arka Anamika, Parbhani Kranti, Varsha Uphar, Hisar Unnat, Pusa A-4, Pusa Bhindi 5, Kashi Pragati and Kashi Kranti. Hybrids include Arka Nikita and, in Tamil Nadu, CO 4. Choose one that still resists yellow vein mosaic locally.", conditions: [South Asia]}
    - {text: "In Tamil Nadu and Kerala, okra varieties include the hybrid CO 4 and Arka Anamika, bred to resist yellow vein mosaic, and Salkeerthi, Kiran, Susthira and the red-podded Aruna. Arka Anamika now catches the virus in many areas.", conditions: [South Asia]}
  planting_method:
    - Soak okra seed overnight and sow it directly in warm soil.
    - For seed treatment of okra, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow okra (bhindi), sow soaked seed of a virus-resistant variety directly on ridges, at 60 × 30 cm in the rains or 45 × 20 cm in summer. Give 20 t/ha of manure and about 100:50:50 kg/ha NPK, weed at 20 and 40 days and water every 5–7 days. Pick every other day from 45 days.
    - For seed treatment in okra, soak the seed overnight, dry it in shade and dress it with Trichoderma or thiram against rot. An imidacloprid dressing protects seedlings from jassids and whitefly for the first weeks, following the label.
  planting_time:
    - Sow okra once the soil is above 20 °C; in India, sow in spring and at the start of the monsoon.
    - {text: "In north India, sow okra (bhindi) in February–March for the summer crop and June–July for the rainy crop. In south India sow in June–August or January–February, and in the north-eastern hills from March to June.", conditions: [South Asia]}
  light: Okra needs full sun.
  water:
    - Give okra about 25 mm of water a week, or water every four or five days in great heat.
    - Sow okra in moist soil, then irrigate every 4–5 days in summer and only in dry spells during the rains. Dry soil at flowering and podding cuts the yield most.
  optimal_rainfall: {text: 600–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2500 mm, credit: FAO EcoCrop}
  soil:
    - Okra likes fertile, well-drained loam.
    - For field preparation for bhindi (okra), plough two or three times, mix in 20–25 tonnes of farmyard manure per hectare and form ridges 45–60 cm apart. Sow into moist soil.
  frost_tolerance: Okra is killed by frost.
  fertilizer:
    - Okra typically gets 80–120 kg N, 50–60 kg P2O5 and 50 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - For okra, apply 20–25 t/ha of farmyard manure with 50 kg P2O5, 50 kg K2O and a third of 100 kg N per hectare at sowing. Top-dress the remaining nitrogen at 30 days and at flowering. Hybrids need about half as much again, or more.
    - For micronutrients in okra (bhindi), mix zinc sulphate and a little borax into deficient soil before sowing. A standing crop can have a vegetable micronutrient mixture on its leaves at about 30 and 45 days.
    - {text: "Per acre in north India, okra needs about 10 t of farmyard manure, 90 kg urea and 150 kg single superphosphate, with potash by soil test. Apply a third of the urea at sowing, a third at three weeks and a third at flowering.", conditions: [South Asia]}
  harvest: Cut okra every day or two at 7–10 cm long, before the pods turn woody.
  storage: Okra keeps about a week at 7–10 °C.
  pests:
    - The main pests of okra are shoot and fruit borer, jassids, whitefly, aphids, mites and root-knot nematodes.
    - To control sucking pests in okra (jassids, whitefly and aphids), sow treated seed, hang yellow sticky traps and avoid excess urea. Spray neem oil under the leaves; if numbers keep rising, use thiamethoxam, acetamiprid or flonicamid, away from bee hours and following the label.
    - For pest control in okra, remove bored shoots and pods at each picking, and use pheromone and yellow sticky traps. Start with neem sprays, then use emamectin benzoate for borers, thiamethoxam for jassids and whitefly, or spiromesifen for mites, following the label.
    - For blister beetles eating okra flowers, knock them into soapy water in the morning, wearing gloves because they blister skin. Spraying is seldom worthwhile.
    - For organic pest control in okra, grow a maize border, use yellow and pheromone traps, and remove bored shoots and pods. Spray neem seed kernel extract every ten days or so, and Bt or Beauveria for borers, following the label.
    - Termites attack okra roots in dry summer soil. Irrigate regularly, use only rotted manure and sow seed treated with imidacloprid, following the label.
  diseases:
    - The main diseases of okra are yellow vein mosaic, leaf curl, powdery mildew and wilt.
    - For disease control in okra, sow a virus-resistant variety with Trichoderma-treated seed, uproot yellow-veined plants early and control whitefly. Spray wettable sulphur for powdery mildew and mancozeb for leaf spot, following the label. Rotate fields that have wilt.
    - For wilt and root rot in okra, uproot affected plants, avoid waterlogging and drench the patch with Trichoderma or carbendazim, following the label. Treat the seed and keep okra off that land for three years.
    - For leaf curl in okra, with cupped leaves and small outgrowths on the veins beneath, uproot affected plants early, since it is a virus. Control whitefly with sticky traps and neem or acetamiprid, following the label.
    - For Cercospora leaf spot in okra, which makes sooty patches under the leaves, remove fallen leaves and spray mancozeb or carbendazim, following the label.
  weeds:
    - Weed okra at about 20 and 40 days.
    - For weed control in okra (lady's finger), spray the pre-emergence herbicide pendimethalin on moist soil within two days after sowing, then hand-weed at about 30 days. Once the crop is up, quizalofop kills only grass weeds. Use either where approved, following the label.
  pollination: Okra mostly pollinates itself.
  container:
    - Grow one okra plant in a pot of about 20 litres.
    - To grow okra in a home garden, soak the seed overnight and sow in hot weather, 30–45 cm apart or one dwarf plant to a 20-litre pot. Cut pods at 5–10 cm every other day, before they turn woody.
  lifespan: Okra is grown as an annual.
  toxicity: Okra pods are safe to eat, though the hairs on the plant can make skin itch.
  propagation: Propagate okra from seed, soaked overnight.
  companions: Rotate okra with pulses or cereals, and avoid following cotton, which shares its pests.
  symptoms:
    - Flower drop in okra comes from heat above about 40 °C, dry or waterlogged soil, excess nitrogen, or borers in the buds. Irrigate lightly every four or five days in summer, drain in the rains, pick pods regularly and control borers and jassids. Petals falling after one day is normal.
    - Okra leaves with a yellow network of veins have yellow vein mosaic; uproot those plants. Yellow, cupped edges that turn brown mean jassids, fine speckling means mites, and evenly pale old leaves mean too little nitrogen. Stunted plants with knotted roots have nematodes.
    - Clear beads on okra stems and under its leaves are harmless natural pearl bodies, not eggs. Seedlings that sit still and yellow are cold, and start growing when nights pass 15 °C (60 °F).
    - Poor germination in okra comes from cold soil below about 20 °C, old seed, crusting or waterlogging. Soak fresh seed overnight, sow 2–3 cm deep in moist, warm soil and fill gaps within ten days.
    - Bent or crooked okra pods are usually caused by fruit borer or sucking bugs, and sometimes by dry soil or boron shortage. Split a few to look for caterpillars, remove damaged pods and water evenly.
    - Tough, woody okra pods were left too long, as they are ready only four to six days after flowering. Remove the old ones so that the plant keeps bearing. Ants on the buds are usually tending aphids.
  yield: To improve growth and yield in okra, thin to proper spacing, top-dress urea at 30 days and at flowering, water regularly and pick every second day. Varieties give 10–15 t/ha and hybrids about 20 t/ha.
  pruning: Tall garden okra can be cut back by a third to a half in late summer and fed, to bring side shoots and an autumn crop. Wear sleeves, as the hairs irritate skin.
  spacing: Space okra at 30–45 × 15–20 cm in summer, when plants stay short, and 60 × 30 cm in the rains or for hybrids.
  drought_tolerance: Okra is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Okra does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: Okra (lady's finger) seeds are dispersed when the ripe pod dries and splits along its ridges, scattering them.
  temperature: Okra needs a hot climate, about 24–35 °C, with full sun and warm nights. Okra hardly grows below 15 °C, and frost kills it.
