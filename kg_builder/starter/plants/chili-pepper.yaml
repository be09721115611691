name: chili pepper
kind: crop
category: spice
scientific_name: Capsicum annuum
aliases: [chilli, chili, chile, chilly, chillies, chilli pepper, hot pepper, green chilli, red chilli, mirch, mirchi, मिर्च, ají, 辣椒, serrano pepper, serrano, milagai, ghost pepper, thai chili]
facts:
  description:
    - Chilli is a bushy pepper whose fruit gets its heat from capsaicin.
    - The heat of a chili comes from capsaicin, concentrated in the white pith and not the seeds, and is measured in Scoville units. Birds cannot feel it. Paprika and cayenne are dried, ground chilies.
    - "Chillies are hot because of capsaicin, which is concentrated in the white pith and not the seeds. Heat is measured in Scoville units: about 2,500–8,000 for a jalapeño and 100,000–350,000 for a habanero. Birds cannot feel it."
    - A chilli is botanically a fruit, a hollow berry, that grows from a small white flower on a bushy plant of the nightshade family. Chillies are unrelated to black pepper.
  optimal_rainfall: {text: 600–1250 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1700 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  seed_rate:
    - 1–1.5 kg/ha for a nursery, or about 0.25 kg/ha for hybrids
    - 1–1.25 kg/ha (400–500 g an acre) for transplanted chilli varieties, and 200–250 g/ha (80–100 g an acre) for hybrids
  plant_spacing: 30–60 cm
  row_spacing: 60–75 cm
  time_to_harvest: 60–90 days from transplanting for green fruit, and about a month more for red
  crop_yield:
    - 10–25 t/ha green
    - 1.5–5 t/ha dried
  uses:
    - Chillies are used fresh, dried, powdered, pickled and in sauces.
    - Paprika, cayenne and chilli powder are made by drying and grinding ripe chillies, and chipotle is a smoked, dried jalapeño. Fresh chillies are very rich in vitamin C.
  varieties:
    - Well-known chillies include jalapeno, cayenne, serrano, Pusa Jwala, Byadgi and Guntur Sannam.
    - {text: "Improved chilli varieties in India include Pusa Jwala, Pusa Sadabahar, Pant C-1, Kashi Anmol and Arka Lohit, and the hybrids Arka Meghana, Arka Harita and CH-1. For dry chilli, the south grows G-4, LCA 334, Byadgi and K 1.", conditions: [South Asia]}
    - For hotter chillies choose a hotter variety, give maximum sun, let the fruit ripen fully and keep the plant slightly dry once fruit has set. Growing beside sweet peppers does not make them milder.
    - {text: "For green chilli in India grow Pusa Jwala, Kashi Anmol, Phule Jyoti or Arka Harita. For deep red powder grow Byadgi or Kashmiri types, and for high pungency Teja or Guntur Sannam.", conditions: [South Asia]}
  planting_time:
    - Sow chillies indoors eight to ten weeks before nights stay above 13 °C.
    - In India, transplant five- to six-week-old chilli seedlings in the monsoon, in autumn or in late winter.
    - {text: "In India, sow the chilli nursery in May–June for the monsoon crop, September–October for the winter crop in the south, and November–January for the spring crop in the north. In the north-eastern hills sow in February–April.", conditions: [South Asia]}
  fertilizer:
    - Irrigated chilli typically gets 100–150 kg N, 60 kg P2O5 and 60 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - Give potted chillies a tomato feed every two weeks from flowering.
    - For chilli, apply 25 t/ha of farmyard manure, 60 kg P2O5, 30 kg K2O and 30 kg N per hectare at transplanting. Top-dress 30 kg N at each of 30, 60 and 90 days, with another 30 kg K2O at flowering. Halve this for a rainfed crop.
    - The micronutrients to spray on chilli are mainly zinc and boron, with iron on limy soil. Apply a vegetable micronutrient mixture, or zinc sulphate and borax, two or three times from about 40 days after transplanting, in the cool of the day and following the label.
    - {text: "Per acre in India, irrigated chilli needs about 10 t of farmyard manure, 50 kg DAP and 40 kg muriate of potash at planting, then 80–90 kg urea in three top dressings a month apart.", conditions: [South Asia]}
    - To improve growth in chilli, top-dress about 25 kg urea per acre at 30, 60 and 90 days, and spray 0.5% 19:19:19 if plants are weak. Stunting with curled leaves is due to thrips, mites or virus, which fertiliser will not cure.
  harvest:
    - Pick chillies green when full-sized and firm, or fully red for drying.
    - To dry red chillies, pick them fully ripe, heap overnight to even the colour and spread on tarpaulin for 8–15 days, to about 10% moisture. Never dry on bare soil, and remove mouldy or white pods.
    - Chillies can be picked green, but are usually hotter and fruitier when fully coloured. Snip them with a bit of stalk, wearing gloves for hot kinds. Regular picking brings more; freeze them whole or dry thin-walled ones.
  storage:
    - Fresh chillies keep about two weeks in a fridge; dry ripe ones off the ground until brittle and store them airtight.
    - To store dry chillies, pack them at about 10% moisture in clean sacks on pallets, away from walls and light. Cold storage keeps the red colour for eight to ten months.
  pests:
    - The main pests of chilli are thrips, mites, whitefly, aphids and fruit borers.
    - For pest control in chilli, use a maize border, marigold trap rows, blue and yellow sticky traps and neem sprays. If needed, use spinosad for thrips, spiromesifen for mites and whitefly, imidacloprid for aphids, and emamectin benzoate for fruit borers, following the label.
    - To control mites in chilli, which curl leaves downwards and lengthen their stalks, remove the worst tips and spray spiromesifen, fenpyroximate or wettable sulphur under the leaves, following the label. Avoid pyrethroids and excess nitrogen.
    - For black thrips in chilli flowers, use many blue sticky traps, silver mulch and neem cake, and avoid excess nitrogen. Alternate neem or Beauveria with spinetoram or cyantraniliprole, following the label. Repeated mixed sprays make them worse.
    - For organic pest control in chilli, apply neem cake, grow maize and marigold borders, and use sticky and pheromone traps. Alternate neem oil with Lecanicillium or Beauveria for thrips, aphids and whitefly, and Bt for borers, following the label.
    - For gall midge in chilli, which causes bud drop and small, twisted pods, destroy fallen buds and deformed pods and spray neem or an approved insecticide at flowering, following the label.
    - "For sucking pests in chilli, identify them first: use spinosad or fipronil for thrips, spiromesifen for mites and whitefly, and acetamiprid for aphids, following the label. Sticky traps, a maize border and early neem sprays cut the need for all of these."
    - Against termites in chilli, use rotted manure and neem cake and do not let the soil dry out. Drench around attacked plants with imidacloprid or fipronil, following the label.
  diseases:
    - The main diseases of chilli are leaf curl, anthracnose (dieback and fruit rot), damping off, wilt and powdery mildew.
    - For disease control in chilli, treat the seed, raise seedlings under net and plant on ridges. Uproot plants with leaf curl or wilt. Spray mancozeb or azoxystrobin for dieback and fruit rot, copper for bacterial spot, and sulphur for powdery mildew, following the label.
    - For leaf spot in chilli, remove fallen leaves and spray mancozeb for round, pale-centred frog-eye spots, or copper oxychloride for small, dark, greasy bacterial spots, following the label.
    - For mosaic in chilli, uproot mottled, stunted plants early, as there is no cure. Raise seedlings under net, sow a maize border and control aphids with neem or imidacloprid, following the label.
    - For wet rot of chilli shoots and flowers (Choanephora blight) in rainy spells, remove blackened, whiskery tips, improve airflow and spray copper oxychloride or mancozeb, following the label.
  toxicity: Chili pepper fruit is edible, but it burns the eyes and skin, and the fruit and leaves upset the stomachs of dogs and cats.
  light: Chilli plants need full sun, six to eight hours a day.
  water:
    - Water chilli plants deeply when the top 2–3 cm of soil is dry; both drought and waterlogging make the flowers drop.
    - Irrigate a chilli crop lightly every 5–7 days in summer and 10–15 days in winter, by furrow or drip. It cannot stand even a day or two of waterlogging.
  soil:
    - Chilli grows best in warm, well-drained loam or sandy loam with plenty of compost.
    - For field preparation for chilli, plough three or four times, mix in about 25 tonnes of farmyard manure per hectare and make ridges or raised beds 60 cm apart. Good drainage matters most, as standing water brings wilt.
  origin:
    - Chilli comes from tropical America and was domesticated in Mexico.
    - India grows the most chillies for drying, and China the most for eating fresh.
    - Andhra Pradesh is the largest producer of dry red chillies in India, centred on Guntur, followed by Telangana. New Mexico and California lead in the United States.
  planting_method:
    - Raise chilli in trays or a raised nursery bed, and plant it out when 10–15 cm tall, once nights are warm.
    - For seed treatment of chilli, dress seed from healthy fruit with a locally approved Trichoderma product or fungicide, following its label, against damping off and fruit rot.
    - To grow chilli, raise 1 kg/ha of seed (250 g for hybrids) in a netted nursery and transplant at five to six weeks on ridges, 60 × 45 cm. Give 25 t/ha of manure and about 120:60:60 kg/ha NPK, water without flooding, and watch for thrips and mites. Green picking starts at 60–75 days.
    - For a chilli nursery, sow Trichoderma-treated seed thinly in lines on raised beds or in trays, and cover with insect net to keep out virus carriers. Water lightly. Seedlings are ready at 35–45 days.
  symptoms:
    - To control flower drop in chilli, keep the soil evenly moist, avoid waterlogging and excess urea, and control thrips, mites and midges in the flowers. Spray NAA (Planofix) at flowering and again about three weeks later, following the label. Drop caused by great heat stops when the weather cools.
    - Chilli leaves curling upwards mean thrips, leaves curling downwards like an upturned boat mean mites, and small, puckered, yellowish leaves on a stunted plant mean leaf curl virus. Use spinosad for thrips or spiromesifen for mites, following the label. Uproot virus plants and control whitefly.
    - Wilting in chilli usually follows waterlogging, root rot or bacterial wilt. Drain the field, uproot dead plants and drench the neighbours with copper oxychloride or Trichoderma, following the label. Plant on ridges and rotate with cereals.
    - A potted chilli plant with yellowing, dropping or browning leaves is most often overwatered or cold. Let the pot become light before watering, keep it above 13 °C (55 °F), cut out dead shoots and check for aphids and mites. A woody brown lower stem is normal with age.
    - White spots on chilli leaves may be sunscald (flat, papery), oedema (grainy bumps beneath), mites or thrips (fine speckles), mildew (powder) or just dried hard water. Wipe a leaf and look underneath. Shade and less water fix the first two; use insecticidal soap on pests, following the label.
    - Yellow leaves in a chilli field come from waterlogging, nitrogen shortage, powdery mildew under the leaves, or root nematodes. Drain first and check the roots and leaf undersides. If both are clean, top-dress urea and give foliar micronutrients.
    - Chilli flowers falling off indoors usually were not pollinated or the plant is too dry, hot or dim. Tap the stems or dab each flower with a brush daily, and keep the moisture even.
    - Chilli twigs drying from the tip downwards, with sunken spots on ripe pods, is dieback (anthracnose). Cut off dead twigs, remove spotted pods and spray mancozeb, azoxystrobin or difenoconazole, following the label.
  weeds: For weed control in chilli, apply pendimethalin to moist soil just before transplanting, following the label. Hoe and earth up at about 30 and 60 days, or plant through plastic mulch.
  container: To grow chillies in pots, sow in late winter at 25–28 °C (77–82 °F), pot on in stages to 10–15 litres, and give the sunniest, warmest spot. Let the surface dry between waterings and use tomato feed weekly from flowering. Very hot kinds take a month to sprout and six months to ripen.
  yield: To get more flowers and fruit in chilli, top-dress nitrogen and potash after each picking, water evenly and keep thrips and mites down. Picking the first flush green encourages further fruiting.
  lifespan: Chilli plants are perennials and can live several years if kept frost-free. They often drop most leaves in winter; keep them bright and nearly dry, then prune and repot in spring for an early crop.
  propagation: Seeds from air-dried chillies often germinate, but those from smoked, roasted or pickled ones do not. Chillies also root from 10 cm tip cuttings kept warm and humid.
  spacing: Space field chilli at 45 × 30–45 cm for rainfed and ordinary varieties, and 60–75 × 45–60 cm for irrigated hybrids.
  transplanting: Fill gaps in chilli within 10 days of transplanting, with spare seedlings set in the evening. Look for cutworms or rot in the hole first.
  frost_tolerance: Chili pepper is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Chili pepper is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Chili pepper does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: Wild chilli seeds are dispersed by birds, which cannot feel the heat of capsaicin and pass the seeds whole. The heat deters mammals, whose teeth would crush them.
  temperature: Chillies need a warm, frost-free climate, about 20–30 °C, with moderate rain while growing and dry weather as the fruit ripens.
relations:
  is_a: [pepper]
