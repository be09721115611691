name: eggplant
kind: crop
category: vegetable
scientific_name: Solanum melongena
aliases: [brinjal, aubergine, egg plant, baingan, vankaya, बैंगन, berenjena, 茄子, wanga, vangi, kathirikai, bringal, brinjol, baigan, brinjle, kathiri]
facts:
  description:
    - Eggplant is a bushy, heat-loving plant with glossy purple, green or white fruit.
    - An eggplant (aubergine or brinjal) is botanically a fruit, a large berry with many soft seeds, that hangs from a bushy plant of the nightshade family. The name comes from early kinds that were white and egg-shaped.
  family: Solanaceae
  sowing_depth: 0.5–1 cm
  seed_rate: 0.3–0.5 kg/ha, or about half that for hybrids
  germination_time: 7–14 days
  germination_temperature: 24–32 °C
  plant_spacing: 45–60 cm
  row_spacing: 60–90 cm
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 9–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–90 days from transplanting
  crop_cycle: {text: 70–120 days, credit: FAO EcoCrop}
  crop_yield: 20–60 t/ha
  height: 0.6–1.5 m
  origin:
    - Eggplant was domesticated in southern and south-eastern Asia.
    - Most of the world's eggplant crop is grown in China, followed by India.
    - About two-thirds of the world's eggplant is grown in China, and most of the rest in India. It is called eggplant after old white, egg-shaped kinds, and is also known as aubergine or brinjal. Botanically the fruit is a berry.
    - West Bengal is the largest brinjal-producing state in India, followed by Odisha.
  uses:
    - Eggplant is fried, roasted, curried or pickled.
    - Eggplant (brinjal) has about 25 calories and 3 g of fibre per 100 g. The spongy flesh soaks up oil, so fried dishes have far more.
  varieties:
    - Well-known eggplants include Black Beauty, Ping Tung, Pusa Purple Long and Pusa Kranti.
    - {text: "Good brinjal varieties in India are Pusa Purple Long, Pusa Kranti and Punjab Sadabahar (long), and Pusa Purple Round, Pusa Uttam, Hisar Shyamal and Pant Rituraj (round). Maharashtra grows Manjari Gota and Phule Harit, and Tamil Nadu CO 2, PLR 1 and Annamalai.", conditions: [South Asia]}
    - {text: "In eastern India, where bacterial wilt is common, good brinjals include Swarna Shyamali, Swarna Pratibha, Utkal Anushree and Muktakeshi. Uttar Pradesh grows Kashi Taru, Kashi Sandesh and Pant Samrat.", conditions: [South Asia]}
  planting_method:
    - Raise eggplant seedlings in warmth, transplant them with four or five leaves and stake them.
    - For seed treatment of eggplant, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow brinjal, raise 400–500 g/ha of seed (200 g for hybrids) in a raised nursery and transplant at four to five weeks, 60–75 cm by 60 cm. Give 25 t/ha of manure and about 100:50:50 kg/ha NPK, water weekly, earth up at a month and remove bored shoots. Picking starts in 60–70 days.
    - For a brinjal nursery, sow treated seed 1 cm deep in lines 5–10 cm apart on raised beds, and cover with straw until it sprouts. Keep it under insect net and transplant at 12–15 cm, with three or four leaves.
  planting_time:
    - Sow eggplant indoors eight weeks before planting out, once nights stay above 13–15 °C.
    - In India, eggplant is planted in the monsoon, in autumn and in spring.
    - {text: "In the north Indian plains, sow the brinjal nursery in June–July for autumn, October–November for spring, and February–March for the rainy season. In south India sow in December–January or May–June, and in the hills in March–April. Transplant four to six weeks later.", conditions: [South Asia]}
  light: Eggplant needs six to eight hours of direct sun.
  water:
    - Give eggplant 25–50 mm of water a week, as drought makes the fruit small and bitter.
    - Irrigate brinjal at transplanting and on the third day, then every 4–5 days in summer and 10–12 days in winter. Drain the field in the rains, since standing water brings wilt.
  optimal_rainfall: {text: 1200–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 800–4000 mm, credit: FAO EcoCrop}
  soil:
    - Eggplant likes rich, well-drained loam.
    - For field preparation for brinjal, plough three or four times and mix in about 25 tonnes of farmyard manure per hectare, with neem cake if nematodes are known. Form ridges 60–90 cm apart and irrigate before transplanting.
  frost_tolerance: Eggplant is killed by frost.
  fertilizer:
    - Eggplant typically gets 100–150 kg N, 50–75 kg P2O5 and 50–75 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - In a garden, give eggplant a tomato feed every two weeks once fruit sets.
    - For brinjal, work in 20–25 t/ha of farmyard manure with 50 kg each of N, P2O5 and K2O before transplanting. Top-dress another 50 kg N (about 110 kg urea) in halves at 30 and 60 days. Hybrids need up to twice as much.
    - For micronutrients in brinjal, spray a vegetable mixture containing zinc and boron at about 30, 50 and 70 days after transplanting, following the label. It improves fruit set on deficient soils.
    - {text: "Per acre in north India, brinjal needs about 10 t of farmyard manure, 90 kg urea, 125 kg single superphosphate and 20–35 kg muriate of potash. Apply a third of the urea at transplanting and the rest at 30 and 60 days.", conditions: [South Asia]}
    - To improve growth in brinjal, hoe, top-dress about 25 kg urea per acre at 30 and 60 days and earth up. If plants stay stunted, check the roots for nematode knots and the leaves for mites, and pull out bushy plants with tiny leaves.
  pruning:
    - Remove the lowest leaves and shoots of eggplant, and limit large kinds to five or six fruits in short summers.
    - Stake aubergines and pinch the tip at about 30 cm. In cool climates keep five or six fruits on large kinds and remove later flowers.
  harvest:
    - Cut eggplants while the skin is glossy; dull fruit is seedy and bitter.
    - Pick eggplants while the skin is glossy and the flesh springs back from a thumb press. Dull, yellowing or brown fruit is overripe, seedy and bitter. Cut the stalk with secateurs.
  storage: Eggplants keep about a week at 10–12 °C.
  pests:
    - The main pests of eggplant are shoot and fruit borer, flea beetles, jassids, whitefly, hadda beetle and spider mites.
    - For pest control in brinjal, clip bored shoots and fruit weekly, set pheromone traps and yellow sticky traps, and hand-pick hadda beetles. Spray neem first; if needed use emamectin benzoate for borer, thiamethoxam before flowering for jassids and whitefly, or spiromesifen for mites, following the label.
    - Many tiny holes in eggplant leaves are made by flea beetles. Cover young plants with insect mesh until they flower, or grow them in pots on a table. Spinosad or kaolin clay helps, following the label; large plants tolerate the damage.
    - To control sucking pests in brinjal (jassids, whitefly, aphids and lace bugs), hang yellow sticky traps and spray neem oil under the leaves. If leaves keep curling, use thiamethoxam or diafenthiuron after a picking, following the label.
    - Notched leaf edges and patches of wilting brinjal point to ash weevil, whose grubs eat the roots. Collect the grey adults, hoe in neem cake and apply Metarhizium or insect-killing nematodes to moist soil, following the label.
    - For pest control in garden eggplants, use mesh against flea beetles, hand-pick potato beetles and hornworms, and hose the leaf undersides against spider mites and aphids. Insecticidal soap or spinosad helps, following the label.
    - For mealybug on brinjal, remove infested shoots and weeds such as parthenium, control ants and spray neem oil with soap. Use buprofezin on patches that persist, following the label.
    - For stem borer in brinjal, which tunnels the main stem near the ground and withers the whole plant, uproot and burn affected plants, add neem cake and do not ratoon the crop.
  diseases:
    - The main diseases of eggplant are bacterial wilt, verticillium wilt, phomopsis blight, little leaf and damping off.
    - For disease control in brinjal, treat seed with Trichoderma, use raised nursery beds and rotate with cereals. Uproot plants with wilt or little leaf, as neither can be cured. Spray mancozeb or copper oxychloride for leaf spot and fruit rot, following the label.
    - For collar rot or root rot in brinjal, pull out dead plants, keep water from standing round the stems and drench the neighbours with Trichoderma or carbendazim, following the label.
    - For leaf spot in brinjal, remove spotted lower leaves, avoid overhead watering and spray mancozeb or chlorothalonil at the first spots, following the label.
  weeds:
    - Hoe eggplant shallowly two or three times, then mulch it.
    - For weed control in brinjal, hoe at about 20 and 45 days after transplanting and earth up, or use plastic mulch. Pendimethalin on moist soil just before transplanting stops early weeds, following the label.
  toxicity: Eggplant fruit is edible, but the leaves and stems are poisonous to people and pets.
  pollination: Eggplant mostly pollinates itself, helped by bees.
  lifespan:
    - Eggplant is a tender perennial grown as an annual.
    - Eggplant is a tender perennial. In frost-free places, cut it back by half and feed it for a second crop; elsewhere it is simpler to resow each year.
  container:
    - Grow one eggplant in a pot of about 20 litres.
    - To grow aubergines (eggplants) in a garden or pot, sow indoors eight to ten weeks before the last frost and give each 20 litres or 60 cm of bed in the hottest spot. Stake, water evenly and give tomato feed from flowering. Cool summers call for a greenhouse.
  propagation:
    - Propagate eggplant from seed, or by grafting onto a wilt-resistant rootstock.
    - To graft brinjal against wilt and nematodes, sow Solanum torvum (turkey berry) about a month before the brinjal. Cleft-graft when both stems are 2–3 mm thick, keep the plants humid and shaded for a week, and plant with the union above the soil.
  companions: Beans and marigold are traditional companions for eggplant; leave three years after tomato, potato or pepper.
  symptoms:
    - Drooping brinjal shoot tips mean shoot borer; a whole plant wilting while green means bacterial wilt. Tiny, bunched leaves are little leaf disease, cupped yellow edges are jassids, and speckled, webbed leaves are mites. Clip bored shoots, uproot wilted or little-leaf plants and spray neem for sucking pests, following the label.
    - Flower drop in brinjal is partly normal, as short-styled flowers never set. Heavy drop comes from heat, dry or waterlogged soil, or borers in the buds. Water evenly, avoid excess urea, control borer and, if needed, spray NAA at flowering, following the label.
    - "Eggplant seedlings that stay tiny are nearly always too cold, too wet or unfed. They are slower than tomatoes: give them 22–28 °C (72–82 °F), strong light and a weak weekly feed."
    - Yellow brinjal fruit is usually over-mature, or borne on plants stressed by heat, drought or mites. Pick younger, water regularly and check under the leaves. Remove plants that always give yellow fruit.
    - Eggplant flowers drop without fruit when nights are under 15 °C (60 °F), days are very hot, the soil is dry or pollen is not shaken loose. Tap the flowers at midday and water evenly.
    - Yellow, wilting eggplant leaves in a garden are often verticillium wilt if one side goes first; speckled ones mean spider mites or lace bugs. Check the undersides and the soil moisture. Where wilt occurs, grow in pots of fresh mix.
    - White or tan patches on young eggplant leaves are sunscald or cold injury after planting out. Shelter them for a week. Fuzzy leaves, purple stems and prickles are natural.
    - Wilting in a brinjal field is bacterial wilt if green plants collapse and cut stems ooze, or fungal wilt if leaves yellow slowly and the wood is brown. Uproot them, drain, drench neighbours with Trichoderma or copper oxychloride, following the label. If only tips droop, look for shoot borer.
  transplanting:
    - Eggplant seedlings are ready to pot on with two true leaves, and to plant out at 10–15 cm (4–6 in) with four to six leaves, once nights stay above 13–15 °C (55–60 °F). Harden them off first and plant at the same depth.
    - Fill gaps in brinjal 7–10 days after transplanting, using spare seedlings of the same age. Plant in the evening and water at once.
  spacing: Space brinjal 60 × 45 cm for compact long-fruited varieties, 75 × 60 cm for round and spreading ones, and 90 × 60 cm for hybrids.
  yield: Brinjal varieties yield about 25–35 t/ha and hybrids 50–70 t/ha. For more fruit, pick every four or five days, top-dress nitrogen and potash monthly during picking, and keep borer down.
  drought_tolerance: Eggplant is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Eggplant does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Eggplant (brinjal) needs a warm climate, about 21–30 °C, with some five frost-free months. It is more sensitive to cold than the tomato.
relations:
  companion_of: [marigold]
