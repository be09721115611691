name: banana
kind: crop
category: fruit
scientific_name: Musa
synonyms: [Musa acuminata, Musa × paradisiaca]
aliases: [banana tree, kela, vazhai, केला, plátano, banano, 香蕉, bannana, ndizi, migomba, matooke, nthochi, ayaba, ogede]
facts:
  description:
    - Banana is a giant tropical herb whose stems each bear one bunch and are then replaced by suckers.
    - "Banana seeds are real: wild bananas are full of hard black seeds. Shop bananas are sterile, and the tiny dark specks in them are undeveloped seeds that cannot grow, so the plants are raised from suckers or tissue culture."
    - A banana tree is really a giant herb, with a trunk made of rolled leaf bases. Each stem bears one bunch and dies, and suckers replace it. A cluster is a hand, each fruit is a finger, and botanically it is a berry.
    - A single banana is called a finger, a cluster a hand, and the whole stalk a bunch. Plantains are starchier, thicker-skinned bananas that are cooked before eating.
    - Bananas are curved because the young fruits, on a stalk that hangs down, bend upwards against gravity as they grow.
    - A banana is botanically a berry. The plant is a monocot with fibrous roots and huge leaves with parallel side veins, and its true stem is an underground corm.
  family: Musaceae
  flowering:
    - A banana plant flowers about 7–12 months after planting.
    - A banana flowers from the top of its stem, not the base, after about 10–18 months of warm growth. The stalk then bends over, with the purple bud hanging below the fruit. That stem dies after cropping and pups replace it.
  origin:
    - Banana was domesticated in South-East Asia and New Guinea.
    - The leading producers of banana today are India, China and Indonesia.
    - Most bananas in shops are one variety, Cavendish, exported chiefly from Ecuador, the Philippines, Costa Rica, Guatemala and Colombia. Plantains are starchy bananas for cooking. The fruits curve because they turn upwards as they grow.
    - Andhra Pradesh, Maharashtra, Gujarat and Tamil Nadu are the leading banana states of India. In the United States bananas are grown only on a small scale, in Hawaii and Florida.
  uses:
    - Bananas are eaten ripe or cooked green, and the leaves and stem fibre are also used.
    - Banana leaves, chopped stems and peels are safe for cattle, goats and pigs. The stems are over 90% water and low in protein, so feed them with legumes or concentrate.
    - A medium banana has about 105 calories, 3 g of fibre and 420 mg of potassium, and is rich in vitamin B6. The starch turns to sugar as it ripens.
  varieties:
    - Grand Naine, Robusta and Dwarf Cavendish are leading bananas, with Poovan, Rasthali and Nendran also common in India.
    - {text: "In India, Grand Naine and Robusta are the highest-yielding dessert bananas. The south also grows Poovan, Rasthali, Ney Poovan, Karpuravalli and Red Banana, with Nendran for chips and Monthan for cooking. The north-east grows Jahaji, Malbhog, Chenichampa and Kachkal.", conditions: [South Asia]}
  planting_method:
    - Plant disease-free banana suckers or tissue-culture plants in 45–60 cm pits with rotted manure, sheltered from wind.
    - To grow banana, plant pared sword suckers or tissue-culture plants about 1.8 m apart in manured pits. Irrigate every few days, feed in four or five splits and remove side suckers monthly. Earth up at three to four months, prop the bunch and cut off the male bud. Harvest at 11–14 months.
    - For sucker treatment in banana, pare off all roots and any dark or tunnelled tissue, then dip the corm in water at 50–55 °C for about 20 minutes, or in a Trichoderma and Pseudomonas slurry. This removes most nematodes and weevil eggs.
    - Plant tissue-culture banana when hardened plants are about 30 cm tall with five or six leaves. Slit the bag without breaking the root ball and water at once. They crop earlier and more evenly than suckers but need steadier water and feeding.
    - To protect banana from wind, earth up the plants, prop each bunch with crossed bamboo poles or tie neighbours together, and grow a Sesbania windbreak.
    - For a ratoon banana crop, keep one healthy follower, cut the harvested stem down in stages, and manure and earth up as for a new crop. Take no more than one or two ratoons, and none where wilt or virus is present.
    - {text: "To plant bananas or plantains in Africa, dig 60 cm holes 3 m apart and mix the topsoil with one or two buckets of manure. Set tissue-culture plants or pared sword suckers at the start of the rains, and mulch. The first bunch comes in 12–18 months.", conditions: [Africa]}
    - For sucker treatment in banana, trim off the roots and pare away all discoloured tissue from the corm. Dip it in Pseudomonas, Trichoderma or carbendazim, following the label, and dry it in shade before planting. Tissue-culture plants need no paring.
    - {text: "To multiply plantain suckers, pare a healthy corm, cut across its growing point and bury it in moist sawdust under clear plastic in shade. Pot up the shoots as they root; one corm gives ten or more plants in three to four months.", conditions: [West Africa]}
  propagation:
    - Bananas are grown from narrow-leaved sword suckers or tissue-culture plants.
    - Separate banana pups in warm weather when they are 30–90 cm tall and have their own roots. Cut down between pup and parent with a sharp spade, taking a piece of corm. Pot at the same depth and keep shaded and just moist.
    - To get bigger banana suckers, keep only two or three sword suckers on each clump, earth up, and feed and water them with manure and nitrogen. Cut the mother stem high after harvest so it nourishes them. Lift at three to four months, when the corm weighs 1.5–2 kg.
    - Shop bananas have no viable seeds, so they are grown from pups. Seeds of ornamental and Ethiopian bananas need a two-day soak and moist mix at 25–30 °C (77–86 °F), in a covered tank or propagator, and sprout in one to six months.
  planting_time:
    - Plant bananas at the start of the rains, or in any warm season with irrigation.
    - {text: "In India, plant banana in June–July or October–November in Maharashtra, February–April or November–December in Tamil Nadu, April–May or August–September in Kerala, March–May in the north-east and June–July in Uttar Pradesh and Bihar.", conditions: [South Asia]}
  plant_spacing: 1.5–3 m
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–8.4, credit: FAO EcoCrop}
  optimal_temperature: {text: 23–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–42 °C, credit: FAO EcoCrop}
  hardiness_zone: 9–11
  time_to_harvest: 11–15 months from planting
  height: 2–7 m
  crop_yield: 30–70 t/ha
  light: Bananas need full sun.
  water:
    - Bananas need 25–50 mm of water a week, and more in hot, dry weather.
    - Irrigate banana straight after planting, then every 3–4 days in summer and 7–10 days in winter. By drip, give about 5–10 litres a plant daily when young and 20–25 litres at bunching. Drain the field in the rains.
    - Banana roots begin to rot after two or three days in standing water. Dig drains between every two rows, and after a flood earth up, remove dead leaves and top-dress nitrogen and potash.
  optimal_rainfall: {text: 1200–3600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 650–5000 mm, credit: FAO EcoCrop}
  soil:
    - Bananas need deep, rich, well-drained loam.
    - For field preparation for banana, plough deeply, level and dig pits of 45–60 cm about 1.8 m apart, with drains. Refill each with topsoil, 10 kg of farmyard manure and some neem cake.
  frost_tolerance:
    - Frost kills banana leaves, and growth stops below about 14 °C.
    - To overwinter a banana in a cold climate, bring it into a bright, cool room, or dig it up, cut off the leaves and store it nearly dry at 7–10 °C (45–50 °F). Hardy Musa basjoo survives outside under thick mulch.
  fertilizer:
    - A banana plant typically gets 10 kg manure, 150–250 g N, 40–90 g P₂O₅ and 250–400 g K₂O per crop in split doses; go by a soil test.
    - For manuring banana, put 10 kg of farmyard manure and 300 g of superphosphate in each pit. Over the crop each plant needs about 450 g of urea and 500 g of muriate of potash, split between the second, third, fifth and seventh months. Place it in a ring in moist soil.
    - For organic banana, give each plant 10 kg of farmyard manure at planting, then vermicompost, neem cake and wood ash in the third, fifth and seventh months. Grow cowpea or sunn hemp between the rows and mulch with it.
    - Banana often lacks zinc (narrow, bunched leaves), boron (deformed leaves) or iron (pale young leaves). Spray a banana micronutrient mixture in the third, fifth and seventh months, following the label.
    - {text: "For tissue-culture Grand Naine banana on drip in India, supply about 200 g N, 60–70 g P2O5 and 300 g K2O a plant in weekly feeds. Use most of the nitrogen in the first five months, and more potash from flowering.", conditions: [South Asia]}
    - For a banana planted in acid soil, mix about 500 g of lime into the pit two weeks before planting. Magnesium sulphate helps if older leaves yellow between the midrib and the edge.
    - {text: "Banana bunches get smaller when mats are crowded and hungry. Thin to three stems, give each mat one or two buckets of manure every rainy season, about 60 cm from the stems, and mulch. Add wood ash or potash fertiliser.", conditions: [Africa]}
    - Banana typically gets 200–400 kg N, 60–150 kg P2O5 and 300–600 kg K2O per hectare a year; go by a soil test.
  pruning:
    - Remove surplus banana suckers, keeping one follower, and cut the old stem down after harvest.
    - For desuckering banana, cut side suckers at ground level every month or so until flowering and gouge out their growing points. After the bunch emerges, leave one strong sword sucker for the ratoon.
    - Cut off banana leaves only when they are mostly brown. Keep one main stem and one or two pups, and cut a stem to the ground once it has fruited.
    - {text: "Keep three stems on each banana mat: the bearing mother, a daughter and a small granddaughter. Remove other suckers at ground level. Break off the male bud with a forked stick after the last hand forms, to keep out bacterial wilt.", conditions: [Africa]}
  harvest:
    - Cut a banana bunch while green, once the fingers are plump, three to four months after flowering.
    - Bananas for export are harvested green all year round. Workers cut the whole bunch, divide it into hands, and wash and box them. The fruit is shipped at 13–14 °C and ripened with ethylene gas on arrival.
    - A banana plant takes about 7–10 months from planting to flowering, and the bunch needs three to four months more to fill. The stem then dies and a sucker takes its place.
  storage:
    - Keep green bananas at 13–14 °C and ripen them at room temperature; a fridge blackens the skin.
    - To ripen bananas for market, hold mature hands at 18–20 °C in a closed chamber with ethylene for a day, then ventilate; they colour in about four days. Never use calcium carbide.
  pests:
    - Banana pests include corm weevil, pseudostem weevil, aphids, thrips and nematodes.
    - For nematodes and corm borer in banana, plant pared, hot-water-treated suckers or tissue-culture plants, add neem cake to the pit and grow sunn hemp or marigold between the rows. Trap weevils under split stem pieces, apply Beauveria and Purpureocillium, following the label. Rotate with rice.
    - For scarring beetle in banana, which scratches young leaves and fruit in the rains, clear trash and weeds, hand-pick beetles from the rolled central leaf and sleeve bunches early. Spray neem or Beauveria into the whorl, following the label.
    - For rust thrips on banana, which leave reddish stains between the fingers, cover the bunch with a sleeve as it emerges and remove the male bud. Spray neem on the young bunch, following the label.
    - For leaf roller (skipper) caterpillars on banana, cut off and crush the rolled strips of leaf. Parasitic wasps usually follow, so spray Bt only if young plants are badly stripped, following the label.
    - For banana aphid, which spreads bunchy top, remove surplus suckers and spray soap solution, neem oil or imidacloprid into the crown and leaf sheaths of young plants, following the label.
    - For pest control in banana, plant clean suckers with neem cake, remove dry leaves and old stems, and set split-stem traps for weevils. Swab stems with neem oil from the fifth month and sleeve bunches against thrips and scarring beetle, following the label.
    - {text: "To control banana weevil, plant pared, clean suckers, cut harvested stems at ground level and cover the stump with soil. Lay split pieces of stem face down as traps and kill the weevils under them every few days.", conditions: [Africa]}
  diseases:
    - The main banana diseases are Panama wilt, Sigatoka leaf spot and bunchy top.
    - For disease control in banana, plant tissue-culture stock and drain well. Uproot clumps with bunchy top or Panama wilt, as neither can be cured. Cut off spotted leaves and spray propiconazole or mancozeb for Sigatoka, following the label.
    - Yellow streaks or mosaic on banana leaves, or reddish spindle marks on the stem and bracts, are viral and incurable. Uproot badly affected plants, take no suckers from them, control aphids and avoid cucurbit intercrops.
    - For cigar end rot in banana, where finger tips turn ash-grey, rub off the dried flower parts about ten days after the bunch opens. Spray copper oxychloride or carbendazim and sleeve the bunch, following the label.
  toxicity: Banana plants are not toxic to people, dogs or cats.
  pollination: Edible bananas set fruit without pollination.
  container:
    - Dwarf bananas grow in pots of 60 litres or more, kept frost-free.
    - For a potted banana choose a dwarf kind, a pot 40–60 cm wide and the brightest place. Water and feed generously in summer and sparingly in winter. Brown edges indoors mean dry air or spider mites.
  lifespan: Banana is a perennial whose stems each fruit once and die, and are replaced by suckers.
  companions: Cowpea, beans or other short crops can be grown between young bananas; avoid cucurbits, which share mosaic virus with them.
  weeds:
    - Weed banana regularly for the first four to six months and mulch it, hoeing only shallowly.
    - For weed control in banana, hoe monthly for four months, or sow cowpea between the rows and mulch with it. Keep any herbicide off the leaves and suckers, and never use 2,4-D nearby.
    - Good intercrops for the first three months of banana are cowpea, onion, black gram and marigold, which also smother weeds. Avoid gourds, brinjal and chilli, which share viruses and nematodes.
  symptoms:
    - To revive a tired banana plant, cut off dead leaves and give it sun, shelter, warmth, regular feeding and plenty of water in soil that drains. Torn leaves and old ones browning are normal. If the stem is mushy after cold, cut down to firm tissue and it usually reshoots.
    - Banana leaves yellowing from the oldest up, with a split stem base, suggest Panama wilt. Streaks and dry spots are Sigatoka; orange, scorched edges are potash shortage; a tight bunch of narrow leaves is bunchy top. Holes oozing jelly in the stem mean pseudostem borer.
    - Young banana plants that rot at the corm, smell foul and topple have Erwinia head rot, worst in hot, wet soil. Remove them, drain the field and drench the neighbours with bleaching powder solution or copper oxychloride, following the label.
    - A banana bunch stuck in the top of the stem (choke throat) follows cold or drought at flowering. Time planting so that bunches do not emerge in winter, and keep water steady. Dwarf Cavendish is most prone.
    - Small or poorly filled banana fingers come from too little potash or water, leaf spot, nematodes or too many suckers. Keep at least ten healthy leaves at flowering, remove the male bud and the last small hand, and top-dress potash.
    - Banana fruit splits when heavy rain or irrigation follows drought, or when bunches hang too long. Water evenly, supply potash and boron, and harvest at three-quarters to full maturity.
    - Pale, narrow or yellow young banana leaves on alkaline soil mean zinc or iron shortage, and a yellow-white heart leaf can mean sulphur shortage. Add manure, and spray zinc sulphate and ferrous sulphate with a sticker, following the label.
    - {text: "Bananas that yellow and wilt, ooze yellow sap and ripen unevenly have Xanthomonas wilt: cut sick stems at the ground and flame tools. Split stems with brown streaks inside mean Panama disease, needing a resistant variety. Toppling points to weevils or nematodes.", conditions: [Africa]}
  transplanting:
    - Banana pups that arrive by post should be potted and kept in bright shade for a week or two, barely moist. Plant out when nights stay above 10–13 °C (50–55 °F); in cold, wet soil they rot.
    - Fill gaps in banana within three or four weeks of planting, using spare plants of the same variety and size. Later replacements are shaded out and ripen unevenly.
  spacing: Space Robusta and Grand Naine banana at 1.8 × 1.8 m, about 3,090 plants a hectare or 1,230 an acre. Dwarf Cavendish takes 1.5 × 1.5 m, Nendran 2 × 2 m, and Poovan, Rasthali and Monthan 2.1 × 2.1 m.
  yield:
    - For a higher yield of banana bunches, remove side suckers until flowering, give full potash and never let the soil dry. After the last hand opens, cut off the male bud, spray the bunch with potassium sulphate, cover it with a ventilated sleeve and prop the plant.
    - A Grand Naine or Robusta banana bunch weighs about 25–30 kg, giving 70–90 t/ha. Poovan gives about 15–20 kg a bunch, and Nendran and Rasthali 10–15 kg.
  temperature:
    - To protect banana from cold, irrigate at night during cold spells, mulch, sleeve the bunches and grow a windbreak. In hot, dry wind, cover bunch stalks with dry leaves against sunburn.
    - Bananas need a hot, humid tropical climate, about 26–30 °C, with around 2,000 mm of rain or irrigation, rich, well-drained soil and shelter from wind. Growth stops below about 14 °C.
  reproduction: Cultivated bananas reproduce without seeds, by suckers from an underground corm, or by tissue culture. Each stem fruits once and dies, and a sucker takes its place.
  drought_tolerance: Banana is sensitive to drought and needs steady moisture to crop well.
