name: potato
kind: crop
category: root
scientific_name: Solanum tuberosum
aliases: [aloo, alu, spud, irish potato, seed potato, आलू, patata, 马铃薯, 土豆, viazi mviringo, mbatatisi, amagwili]
facts:
  description:
    - Potato is a cool-season plant grown for its starchy underground tubers.
    - A potato is a tuber, a swollen underground stem and not a root, and its eyes are buds. One plant gives about 5–10. The green berries on top hold true seeds and are poisonous. Idaho grows the most in the United States.
    - The potato and the sweet potato are unrelated. A potato is a stem tuber of the nightshade family and likes cool weather; a sweet potato is a swollen root of the morning glory family and needs heat.
    - The growth stages of a potato are sprouting in two to four weeks, leaf growth, tuber formation at about flowering time, tuber bulking for six to ten weeks, and maturing as the tops die.
  family: Solanaceae
  sowing_depth: 8–15 cm
  seed_rate:
    - 1500–3500 kg/ha of seed tubers
    - 2,500–3,500 kg/ha (10–14 quintals an acre) of potato seed tubers weighing 30–50 g each
  germination_time: 14–28 days for shoots to emerge
  germination_temperature: 10–20 °C
  plant_spacing: 20–35 cm
  row_spacing: 60–90 cm
  optimal_ph: {text: 5–6.2, credit: FAO EcoCrop}
  absolute_ph: {text: 4.2–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 70–130 days from planting
  crop_cycle: {text: 90–160 days, credit: FAO EcoCrop}
  crop_yield: 20–45 t/ha
  height: 0.5–1 m
  storage_temperature:
    - 7–10 °C for eating
    - 2–4 °C for seed
  storage_life: 2–8 months in cool, dark storage
  origin:
    - Potato was domesticated in the Andes of Peru and Bolivia.
    - The leading producers of potato today are China and India.
    - The word potato comes through Spanish patata from batata, the Caribbean name for the sweet potato. The Spanish brought the crop from the Andes to Europe in the late 1500s, and late blight caused the Irish famine of 1845–1852.
    - Idaho grows the most potatoes in the United States, about 30% of the crop, followed by Washington. Prince Edward Island, Manitoba and Alberta lead in Canada, and Uttar Pradesh and West Bengal in India.
    - The Spanish brought the potato from the Andes to Europe in about 1570. Ireland came to depend on it, and when late blight destroyed the crops of 1845–49 about a million people died in the Great Famine.
    - {text: "Uttar Pradesh is the largest potato-producing state in India, followed by West Bengal and Bihar.", conditions: [South Asia]}
  uses:
    - Potatoes are boiled, baked or fried, and processed into crisps and starch.
    - A medium potato has about 110–160 calories and almost no fat, and is a good source of potassium and vitamins C and B6. The skin adds fibre.
    - Products made from potatoes include chips (French fries), crisps, instant mash, starch for food, paper and glue, and some vodka. Russet kinds are favoured for frying because they are high in starch.
  varieties:
    - Well-known potatoes include Russet Burbank, Yukon Gold, Maris Piper and Desiree.
    - Indian potatoes include Kufri Jyoti, Kufri Pukhraj, Kufri Bahar and, for crisps, Kufri Chipsona.
    - {text: "In the north Indian plains grow Kufri Pukhraj or Kufri Khyati potato for an early crop, Kufri Bahar, Kufri Badshah or Kufri Mohan as main crop, and Kufri Chipsona for processing. For the hills, Kufri Girdhari and Kufri Himalini resist late blight better than Kufri Jyoti.", conditions: [South Asia]}
    - First early potatoes are ready in 10–12 weeks, second earlies in 13–15 and maincrops in 16–22. Earlies suit pots and usually escape blight; maincrops yield more and store.
    - {text: "For Meghalaya and the north-eastern hills of India, the recommended potatoes are Kufri Jyoti, Kufri Megha, Kufri Giriraj, Kufri Himalini and Kufri Girdhari. Kufri Girdhari has the best late blight resistance.", conditions: [South Asia]}
  planting_method:
    - Plant sprouted, certified seed potatoes with the eyes up, and earth up the stems as they grow.
    - Cut large seed potatoes into 40–50 g pieces with one or two eyes each, and let the cuts heal for two days.
    - Earth up (hill) potatoes when the stems are about 20 cm tall, and again three weeks later, to keep light off the tubers.
    - For seed treatment of potato, discard diseased tubers, let cut pieces heal for a few days and, where black scurf is common, use a locally approved tuber dressing, following its label.
    - To grow potato as a field crop, plant 2.5–3 t/ha of sprouted, certified seed tubers on ridges at 60 × 20 cm. Give 20–25 t/ha of manure and about 150:80:100 kg/ha NPK, earth up at 30 days, irrigate lightly and guard against late blight. Cut the haulms 10–15 days before digging at 90–120 days.
    - "The planting material for potato is seed tubers: choose certified, disease-free ones of 30–50 g with short, stout sprouts. Take them from cold store 10–15 days before planting and spread them in shade. Buy from a government farm or registered seed grower, and renew the stock every three or four years."
    - Fungicides for seed treatment of potato are mancozeb, especially for cut tubers, and pencycuron or penflufen against black scurf. Boric acid before cold storage checks scab and scurf, and Trichoderma is the organic choice. Dry the tubers in shade, never eat treated seed, and use products following the label.
    - To increase potato tuber size, use well-sprouted seed at proper spacing, give enough potash, earth up at 30 days and keep the soil evenly moist during bulking. Keep the leaves free of blight, and avoid late nitrogen.
    - To grow potatoes in a garden, plant seed potatoes sprouts up, 10–15 cm (4–6 in) deep and 30 cm apart, two to four weeks before the last frost. Earth up when the stems reach 20 cm, water well from flowering, and dig maincrops after the tops die.
    - Potato towers rarely give the promised yields, because tubers form only in the 20–30 cm above the seed piece, however high you pile. Tall stacks also dry out. Wide grow bags, bins or straw-covered beds work better, and are a cleaner choice than old tyres.
    - "Potatoes can be grown in straw or a straw-lined wire nest: set them on 10–15 cm of soil or compost and add covering as they grow. Keep it moist and thick enough to shut out all light, and watch for slugs and mice."
    - Potatoes that come up by themselves grow from tubers missed last year or from buried peelings. They are edible, but can carry blight and viruses over, so dig them out of beds where you grow potatoes or tomatoes.
    - To grow potatoes organically, plant healthy seed tubers of a blight-resistant variety, treated with Trichoderma, in ridges with 8–10 tonnes of manure per acre and some neem cake. Earth up twice, rotate crops, and protect against late blight with a copper spray if your certifier allows it, following the label.
    - To cut seed potatoes for the field, keep pieces of 30–40 g with two or three eyes, and disinfect the knife often. Let them heal in shade for a day or two. Use whole tubers for early planting or where bacterial wilt occurs.
    - Earth up a potato crop at 25–30 days, when plants are 15–20 cm tall, after weeding and top dressing. In the hills repeat it about three weeks later. Well-covered tubers escape greening, tuber moth and blight.
    - Earth up (hill) potatoes when the stems are about 20 cm (8 in) tall, drawing soil, compost or straw round them and leaving the top 10 cm showing. Repeat once or twice. It keeps tubers from greening, and burying lower leaves does no harm.
    - Plant egg-sized seed potatoes whole, and cut bigger ones into pieces with two eyes each. Set them with the sprouts up, though they grow either way. A broken sprout is replaced by another.
    - Potatoes can grow from thick peelings with an eye, but the plants are weak and crop poorly. Use whole small tubers or chunks of about 50 g.
    - For field preparation in potato, plough 20–25 cm deep, harrow twice to a loose, clod-free tilth and mix in rotted manure two or three weeks before planting. Open furrows 50–60 cm apart, across the slope in hills.
    - Small seed potatoes crop well. One the size of a hen's egg is ideal, planted whole. Smaller ones make fewer stems and so fewer, often larger, tubers; plant them a little closer.
    - Hilling potatoes with soil usually gives the heavier crop and fewer slugs and voles, while deep straw mulch saves digging and water. A good compromise is to plant 10 cm deep, hill once, then mulch. Either way, keep light off the tubers.
    - Instead of straw in a potato tower or bed, use shredded leaves, compost, dried untreated grass clippings or old potting mix, with hessian or cardboard lining the sides. Keep a tower to about 45 cm, as taller ones rarely yield more.
  planting_time:
    - Plant potatoes two to four weeks before the last frost, once the soil is above 7 °C; in the Indian plains, plant in early rabi.
    - {text: "In the north Indian plains, sow the main potato crop from mid-October to early November, and the early crop in late September. In the Meghalaya hills plant in February–March and again in July–August; in the north-eastern valleys, October–November; in the Himalayas, March–April.", conditions: [South Asia]}
    - Potatoes can be started indoors in large pots three or four weeks before planting time. Keep them cool and very bright, and move them out when hard frosts end, burying the lanky stems. They will not crop well as houseplants.
    - Potatoes are not too late to plant if 90–120 days remain before the first autumn frost, or 70 for early varieties. In cool climates that allows planting until early summer. Where summers are hot, wait and plant a late-summer crop, as tubers hardly form in hot soil.
    - For new potatoes in late autumn or winter, plant cold-stored seed tubers in containers in late summer, and move them under cover before frost. Leave the tubers in the dry compost until wanted.
  light: Potatoes need at least six hours of sun.
  water:
    - Give potatoes 25–50 mm of water a week, most of all while tubers form and swell.
    - Stop watering potatoes 10–15 days before harvest.
    - Give field potato its first light irrigation about a week after planting, then every 7–10 days, filling furrows only two-thirds full. Never let it dry while tubers form and swell, and stop 10–15 days before harvest.
    - "Keep potatoes in bags evenly moist but never sodden: little water until the shoots are up, then often daily in full leaf. Stop once the tops die down."
  optimal_rainfall: {text: 500–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–2000 mm, credit: FAO EcoCrop}
  soil: Potatoes like loose, well-drained, slightly acid sandy loam; fresh lime encourages scab.
  frost_tolerance:
    - Frost blackens potato leaves, but young plants usually regrow from the tuber.
    - Potato shoots are blackened by even light frost, but the planted tubers are safe and regrow. When frost threatens, cover the shoots with soil, straw or fleece.
    - Potato is frost tender above ground, though the tubers often survive if the soil does not freeze.
  fertilizer:
    - Potatoes typically get 120–180 kg N, 80–100 kg P2O5 and 100–150 kg K2O per hectare; go by a soil test.
    - Give potatoes half their nitrogen at planting and the rest at earthing up.
    - {text: "For nutrient management in potato in India, apply 20–25 t/ha of farmyard manure, with about 180:80:120 kg/ha NPK in the plains or 120:120:60 in the acid north-eastern hills. Place half the nitrogen and all the rest below the seed, and give the remaining nitrogen at earthing up.", conditions: [South Asia]}
    - Potato often responds to zinc and boron on light soils. Work zinc sulphate in at planting if a soil test shows a shortage, or spray a micronutrient mixture at about 40 and 60 days, following the label.
    - Feed garden potatoes with compost and a balanced fertiliser at planting, and again at the first earthing up. In bags, give tomato feed fortnightly. Late nitrogen gives tall tops and few tubers.
    - {text: "Per acre in north India, potato needs about 10–20 t of farmyard manure, 50–70 kg DAP, 60–80 kg muriate of potash and 110–130 kg urea. Apply half the urea at planting and half at earthing up.", conditions: [South Asia]}
    - For organic potato, apply 25–30 t/ha of rotted farmyard manure or 7–8 t/ha of vermicompost after a green manure, and treat the seed with Azotobacter and phosphate bacteria. Choose a blight-resistant variety.
    - To improve growth and tuber size in potato, top-dress the remaining nitrogen and earth up at 25–30 days, and irrigate lightly every 7–10 days. Give enough potash, and protect the leaves from blight so that they last.
  pruning:
    - Potatoes need no pruning, but cutting the tops 10–15 days before lifting toughens the skins.
    - Potato flowers need not be removed, as it makes little difference to the crop. Flowering shows that tubers are starting to form, so keep the soil moist. Some varieties never flower.
  harvest:
    - Dig new potatoes two to three weeks after flowering, and storage potatoes about two weeks after the tops die.
    - Dig new potatoes two or three weeks after flowering, or 10–12 weeks from planting, feeling in the soil to check the size. For storage, wait two weeks after the tops die, dry the tubers for a few hours and keep them cool and dark.
    - To harvest a potato crop, stop irrigating and cut the haulms when they yellow, then wait 10–15 days for the skins to harden. Dig in dry weather and move the tubers into shade at once.
    - Potatoes left in the ground over winter are edible if firm, not green and never frozen. Discard soft or glassy ones.
    - On farms potatoes are harvested by a machine that slides a blade under the ridge and lifts the tubers on to shaking chains, which sieve out the soil. The tops are killed two or three weeks earlier to toughen the skins.
    - {text: "The main potato harvest season is September and October in the northern United States and Europe, with new potatoes from June. On the north Indian plains it is January to March.", conditions: [North America, Europe, South Asia]}
  storage:
    - Cure potatoes for 10–14 days in the dark, then keep them cool, dark and airy.
    - To store potato on the farm, cure the tubers in a shaded heap for 10–15 days and remove damaged ones. Keep them dark, cool and airy for two or three months. Cold-store seed at 2–4 °C, and table or processing potatoes at 10–12 °C.
    - Store seed potatoes in a ventilated box or paper bag at 3–5 °C (38–40 °F), safe from frost. If they sprout before you can plant, move them into cool, bright light so that the shoots stay short.
    - Do not wash home-grown potatoes for storing. Cure them for one or two weeks in the dark at 10–15 °C (50–60 °F), then keep them in paper or hessian sacks at 4–8 °C, away from onions and apples.
  companions:
    - Do not grow potatoes after tomato, pepper or eggplant, and leave three or four years between crops.
    - After potatoes, plant leeks, beans, brassicas or salads. Keep potatoes, tomatoes, peppers and eggplants off that ground, or that compost, for three years.
  pests:
    - The main pests of potato are Colorado beetle, aphids, tuber moth, cutworms, wireworms, white grubs and cyst nematodes.
    - For pest control in a potato field, use only rotted manure and earth up well against white grubs, cutworms and tuber moth. Hang yellow traps and spray neem or thiamethoxam for aphids, whitefly and jassids, following the label. Hand-pick beetles and caterpillars.
    - To control red ants in a potato field, use only fully rotted manure, mix neem or mustard cake into the furrows and keep the soil moist as tubers form. Destroy nests, apply Beauveria or Metarhizium at earthing up, following the label. Harvest promptly, as late crops get more holes.
    - Narrow tunnels in potato tubers are from wireworms, larger hollows from slugs, and gnawed patches from voles. Lift the crop as soon as it is mature, use damaged ones first and avoid newly dug turf.
    - Striped beetles and fat red grubs on garden potatoes are Colorado beetles. Pick them into soapy water and crush the orange eggs under the leaves twice a week. Spinosad works on young grubs, following the label.
    - For whitefly and jassids in early potato, which bring apical leaf curl and hopper burn, avoid very early planting, hang yellow traps and spray thiamethoxam or spiromesifen soon after emergence, following the label.
    - {text: "For potato cyst nematode in the hills of India, use clean seed, rotate for three or four years with cabbage, carrot or beans, and grow resistant Kufri Swarna or Kufri Neelima. Do not move seed or soil from infested land.", conditions: [South Asia]}
    - Termites and white grubs eat holes in potato tubers in dry soil. Use only rotted manure, keep the ridges moist and lift on time. Where they are a yearly problem, treat the furrow at planting with a product labelled for potato, following the label.
  diseases:
    - The main diseases of potato are late blight, early blight, scab, black scurf, bacterial wilt, blackleg and viruses.
    - For disease control in a potato field, plant treated, certified seed, earth up well and rotate with cereals. Spray mancozeb before cool, wet spells, and cymoxanil-mancozeb if late blight appears, following the label. Remove plants with wilt, mosaic or leaf roll, tubers and all.
    - If late blight strikes garden potatoes, cut off and bin all the foliage, and wait two or three weeks before digging so that spores do not reach the tubers. Store only sound ones and check them often.
    - For organic control of late blight in a potato field, grow a resistant variety from clean seed, plant early, space widely and earth up high. Spray Bordeaux mixture or copper before wet spells, following the label. Cut and remove the haulms if blight takes hold.
    - For black leg and soft rot in a potato field, remove plants with black, slimy stem bases, improve drainage and plant whole, dry, healthy seed. Sprays do not help.
  weeds:
    - Weed potatoes at about 25–30 days, when you earth them up.
    - For weed control in potato, spray metribuzin or pendimethalin on moist ridges before the shoots emerge, following the label. Hoeing and earthing up at 25–30 days deals with the rest.
  toxicity:
    - Potato leaves, sprouts, berries and green tubers contain solanine and are poisonous to people, pets and livestock.
    - Green patches on potatoes form in light and signal toxic solanine, which cooking does not remove. Cut away small patches and sprouts, and discard tubers that are largely green or bitter. Green ones are fine to plant.
  pollination: Potatoes need no pollination to make tubers.
  lifespan: Potato is a perennial grown as an annual.
  container:
    - Plant two or three seed potatoes in a 40-litre bag, and add compost as the stems grow.
    - To grow potatoes in pots or bags, set two or three seed potatoes on 15 cm (6 in) of compost in a 40-litre (10-gallon) container with drainage holes. Cover, and top up as the stems grow. Give full sun, steady water and a fortnightly feed; expect 1–2 kg a pot.
  propagation:
    - Propagate potato from certified seed tubers, planted whole or cut into pieces with one or two eyes each.
    - Sprouted potatoes from the grocery store can be planted and usually grow, but may carry viruses or blight, so certified seed potatoes are safer; use a container if you try. Choose firm ones and plant 10–15 cm deep, shoots up. Bury long pale shoots carefully or rub off the weakest.
    - Chitting means standing seed potatoes in a cool, bright, frost-free place for three to six weeks to grow short green sprouts. It brings early crops forward a little but is optional; if the soil is ready you can plant straight away.
    - Cut seed potatoes normally turn grey, brown or blackish and leathery on the cut face as they heal, and are fine to plant. Leave two eyes on each egg-sized piece and let it dry for a day or two. Discard pieces that are soft, slimy or smelly.
    - Your own small, sound potatoes can be saved as seed for a year or two if the plants were healthy. Viruses build up, so then buy certified stock. Freshly dug tubers will not sprout for two or three months.
    - {text: "To keep your own seed potato in north India, plant certified seed in October, pull out diseased plants three times and control aphids. Cut the haulms by early January, before aphids build up, and cold-store the graded tubers.", conditions: [South Asia]}
    - True potato seed (TPS) is botanical seed raised in a nursery and transplanted, needing only about 100–150 g a hectare. It is cheap and nearly virus-free but takes more labour and gives less even tubers.
  temperature:
    - To protect a potato crop from frost, irrigate lightly on the evening before a still, clear, cold night and keep the ridges well earthed up. After foggy spells, check for late blight.
    - Potatoes grow best in a cool climate, about 15–20 °C, with 500–700 mm of water and loose, slightly acid soil. Few tubers form in hot weather, so in the tropics they are grown in highlands or in winter.
  symptoms:
    - Small potatoes result from digging too early, crowding, shade, dry soil while tubers swell, heat or too much nitrogen. Space plants 30 cm apart or allow 15 litres each, water steadily from flowering, and wait until the tops have died back.
    - Potato leaves that turn black overnight in spring have been frosted, and those in buckets suffer most. The tubers reshoot within two weeks; earth up or cover on cold nights. Spreading dark patches with white fuzz in warm, wet weather are late blight.
    - When garden potato plants look wrong, timing is the clue. Black tips in spring are frost, brown leaf spots in summer are blight, a black stem base is blackleg, and curled, stunted tops are virus or weedkiller. Yellowing and flopping three or four months after planting is normal ripening.
    - Green fruits like little tomatoes on a potato plant are its seed berries. They are normal but poisonous, so remove them if children are about. Potatoes make tubers whether or not they flower.
    - Potato plants that grow tall and fall over are usually just heavy, shaded or rich in nitrogen, and still crop. Earth up the stems and run string round them; do not cut the foliage off.
    - Yellow, curled or mottled leaves on scattered, stunted plants in a potato field mean virus from the seed. Pull them out with their tubers, control aphids and whitefly, and buy fresh certified seed next season.
    - Poor emergence in a potato field comes from dormant seed, cut pieces rotting in hot or wet soil, or black scurf killing the sprouts. Plant well-sprouted, treated, whole tubers once the weather has cooled, and do not flood the ridges.
    - "Potatoes take two to four weeks to come up, and up to six in cold soil. If nothing shows, dig one: firm with shoots is fine, while a mushy one has rotted in cold, wet ground and needs replacing."
    - Potato plants that yellow and die back 90–120 days after planting are ripening, so stop watering and dig in two weeks. Earlier yellowing means drought, waterlogging, hunger or blight.
    - Rough, corky patches on home-grown potatoes are common scab, and they are fine to eat peeled. Keep the soil moist as tubers form, and avoid lime, wood ash and fresh manure.
    - Small white bumps on freshly dug potatoes are breathing pores swollen by wet soil. They are harmless, though such tubers store less well. Dry them and improve the drainage.
    - Hollow centres, cracks and knobs in potatoes come from stop-start growth under uneven watering. They are edible once trimmed. Mulch and water steadily.
    - Potato leaves that are cupped and fern-like suggest weedkiller residue in manure or compost. Stiff, upward-rolled leaves on a stunted plant mean leafroll virus; remove it. Mild curling in heat is only thirst.
    - Brown spots with rings on older potato leaves are early blight, and seldom ruin a garden crop. Remove those leaves, and keep the plants fed and watered at the base. Pinholes are flea beetles.
    - Small green tubers on potato stems above ground are aerial tubers, a sign of stem damage, waterlogging or rhizoctonia. Do not eat them.
    - Cracked or hollow potato tubers in the field come from uneven irrigation, excess nitrogen or wide spacing, and sometimes boron shortage. Irrigate lightly and regularly, and keep spacing close.
  yield:
    - {text: "In India, potato yields about 25–35 t/ha (100–140 quintals an acre) on the irrigated plains and 10–20 t/ha in rainfed hills.", conditions: [South Asia]}
    - Each seed potato usually gives five to ten tubers, about 0.5–1.5 kg. You can steal a few new potatoes from the edge and leave the plant growing.
  reproduction: "Potatoes reproduce mainly asexually, from tubers: each eye is a bud that grows into a clone of the parent. The plants can also flower and set poisonous green berries, whose true seeds are used by breeders."
  drought_tolerance: Potato is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Potato does not tolerate shade, and crops poorly with less than six hours of sun.
relations:
  companion_of: [bean, horseradish]
