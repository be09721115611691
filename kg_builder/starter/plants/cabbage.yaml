name: cabbage
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. capitata
aliases: [patta gobhi, band gobhi, bandh gobi, patta gobi, red cabbage, savoy cabbage, पत्ता गोभी, repollo, 卷心菜, cabage, muttaikose, kabichi, kabeji, ikhabishi]
facts:
  description:
    - Cabbage is a cool-season vegetable that forms a tight head of leaves.
    - A cabbage head is a giant bud of tightly packed leaves. Left into its second year it splits and sends up yellow flowers, and the seeds form in slim pods.
    - Cabbage, kale, broccoli, cauliflower, Brussels sprouts and kohlrabi are all one species, Brassica oleracea, bred from wild cabbage for its leaves, flower buds, side buds or stem.
  optimal_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2500 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.3, credit: FAO EcoCrop}
  seed_rate: 0.3–0.6 kg/ha
  plant_spacing: 30–60 cm
  row_spacing: 45–75 cm
  optimal_temperature: {text: 15–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–32 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–120 days from transplanting
  crop_cycle: {text: 60–200 days, credit: FAO EcoCrop}
  crop_yield: 25–70 t/ha
  height: 0.3–0.5 m
  origin:
    - Cabbage was bred in Europe from a wild coastal plant.
    - The leading producers of cabbage today are China and India.
    - California, New York, Florida and Wisconsin are leading cabbage states of the United States. West Bengal grows the most in India.
  uses:
    - Cabbage is eaten raw, cooked or fermented as sauerkraut.
    - Cabbage has about 25 calories per 100 g and is rich in vitamins C and K. Coleslaw and kimchi are made from it.
  varieties:
    - Well-known cabbages include Golden Acre, Pride of India, Pusa Mukta and January King.
    - {text: "Cabbage varieties for India are Golden Acre, Pride of India and Copenhagen Market (early), Pusa Mukta (black rot resistant), Pusa Ageti (for warmer weather) and Pusa Drumhead (late). Green Express and Rare Ball are popular hybrids.", conditions: [South Asia]}
    - {text: "Common cabbages in eastern and southern Africa are the early Copenhagen Market, the large, late Drumhead, and hybrids such as Gloria F1 and Star 3301. For the rains, choose one that tolerates black rot.", conditions: [Africa]}
  planting_method:
    - Raise cabbage in a nursery or trays and transplant it firmly at four to six weeks old.
    - For seed treatment of cabbage, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow cabbage as a field crop, raise 400–500 g/ha of seed in a raised nursery and transplant at four to five weeks, 45–60 cm by 45 cm. Give 20–25 t/ha of manure and about 120:60:60 kg/ha NPK, liming acid soil. Earth up at a month, water evenly and cut firm heads at 70–110 days.
    - To grow cabbage in a garden, plant sturdy seedlings firmly, 40–60 cm apart, in rich soil and sun, in early spring or late summer. Cover with insect mesh from the first day, water evenly and feed with nitrogen after a month.
    - For a cabbage or cauliflower nursery, sow treated seed thinly, 1 cm deep in lines on raised beds, and shelter it from heavy rain and hot sun. Net it against caterpillars and transplant at four or five leaves.
    - {text: "To grow cabbage in Africa, transplant four- to five-week-old seedlings at 60 × 45–60 cm into manured soil, preferably in the cool season. Water evenly and check weekly for diamondback moth and aphids. Heads are ready in 75–110 days.", conditions: [Africa]}
  planting_time:
    - Plant cabbage two to four weeks before the last frost or in late summer; in the Indian plains, plant in autumn.
    - {text: "In the north Indian plains, sow the cabbage nursery in September–October. In the Garo Hills and other low parts of the north-east, sow from September to November; in the high hills cabbage is also sown in February–March and June–July.", conditions: [South Asia]}
  frost_tolerance: Hardened cabbage stands about -6 °C, and savoy kinds more.
  fertilizer:
    - Cabbage typically gets 120–180 kg N, 60–80 kg P2O5 and 60–80 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - For cabbage, apply 20–25 t of farmyard manure, 60 kg P2O5, 60 kg K2O and half of 120–150 kg N per hectare at transplanting. Top-dress the remaining nitrogen at 30 and 45 days and earth up. On acid soil add lime, and boron if the soil is short of it.
    - For organic cabbage or cauliflower, dig in 25 t/ha of farmyard manure with rock phosphate and neem cake, and lime acid soil. Dip seedlings in Azotobacter and phosphate bacteria, and top-dress vermicompost at earthing up.
    - {text: "Per acre in north India, cabbage or cauliflower needs about 10–20 t of farmyard manure, 110 kg urea, 125–150 kg single superphosphate and 35–40 kg muriate of potash. Apply a third of the urea at planting and the rest at 30 days and as heads begin.", conditions: [South Asia]}
    - {text: "Give cabbage two handfuls of manure and 15–20 g of compound fertiliser per hole. Top-dress 5–10 g of AN or CAN per plant at three and six weeks, and stop once the heads firm up.", conditions: [Africa]}
    - For better growth and firm heads in cabbage, top-dress about 35 kg urea per acre at 30 days and again as heads start, earthing up each time. Keep the soil evenly moist. Check stunted plants for swollen club roots.
  harvest:
    - Cut cabbage when the head feels solid, before it splits.
    - Cabbage is ready when the head feels solid when squeezed, whatever its size. Cut it promptly, as mature heads split after rain. Leave the stump with a few leaves and it often grows several small heads.
  storage: Cabbage keeps three to six weeks in a fridge, and late kinds up to five months at 0 °C.
  lifespan: Cabbage is a biennial grown as an annual.
  container:
    - Grow one cabbage in a pot of about 20 litres.
    - Grow one compact cabbage in a pot at least 30 cm wide and deep. Keep it evenly moist, feed every two weeks and net it.
  toxicity:
    - Cabbage is safe for people, but large amounts upset dogs and can cause bloat and anaemia in cattle and sheep.
    - A cabbage with caterpillar holes is safe to eat. Strip the outer leaves, quarter the head and soak it in salted water. Discard it if the inside is slimy or smells bad.
  light: Cabbage needs full sun, at least six hours a day, to form firm heads.
  water:
    - Water cabbage evenly, about 25–40 mm a week, as a soaking after a dry spell splits the heads.
    - Irrigate a cabbage field straight after transplanting, then every 10–15 days in winter. Keep moisture even while heads form and ease off when they are firm, as heavy watering then splits them.
  soil:
    - Cabbage grows best in firm, fertile, moist but well-drained loam, limed if it is acid.
    - For field preparation of cabbage, plough three or four times to a fine tilth and mix in 20–25 tonnes of farmyard manure per hectare. Lime acid soil a few weeks ahead. Form ridges or raised beds 45–60 cm apart, and add the phosphorus, potash and half the nitrogen before transplanting.
  propagation:
    - Propagate cabbage from seed.
    - A cabbage core or stump set in water or soil sprouts a few leaves and then flowers; it will not make another full head. Use the leaves as greens.
  pests:
    - For pest management in a cabbage field, sow mustard trap rows, pick off egg clusters and young caterpillars, and set pheromone traps. Spray neem or Bt first; if needed use spinosad or emamectin benzoate for diamondback moth and other caterpillars, and acetamiprid for aphids, following the label.
    - The usual pests on garden cabbage are green caterpillars, grey aphids, flea beetles, slugs and red-and-black harlequin bugs. Pick off pests and eggs twice a week, spray Bt for caterpillars, following the label, and cover clean plants with fine mesh.
    - To keep cabbage worms off, use butterfly netting with holes under 7 mm, insect mesh or plain tulle, from garden centres, seed firms or fabric shops. Put it on at planting, hold it off the leaves with hoops and seal the edges.
    - Neither cornmeal nor cornstarch is a proven control for cabbage worms. Hand-picking, insect mesh and Bt spray, following the label, work reliably.
    - For head borer in cabbage or cauliflower, which webs and eats the growing point of young plants, cover the nursery with net and remove damaged seedlings. Spray Bt or spinosad into the centres early, following the label.
    - For organic pest control in cabbage, crush egg clusters twice a week, grow mustard as a trap crop and coriander for natural enemies, and put up bird perches. Alternate Bt with neem seed kernel extract, following the label.
    - For whitefly in cabbage, strip off infested lower leaves, hang yellow sticky traps and spray neem oil or soap under the leaves. If it persists, use acetamiprid or diafenthiuron, following the label. Clear old stumps after harvest.
    - {text: "Diamondback moth, the worst cabbage pest in Africa, resists many sprays. Use Bt or neem on young caterpillars and alternate with spinosad or emamectin, following the label. Avoid pyrethroids, which kill its parasites, and destroy old stumps.", conditions: [Africa]}
  diseases:
    - For disease control in a cabbage field, use hot-water-treated seed, raised nursery beds and a three-year rotation, and remove diseased leaves. Spray copper oxychloride for black rot and mancozeb for leaf spot or downy mildew, following the label. Lime acid soil against clubroot.
    - For head rot in cabbage, remove slimy or white-moulded heads, improve drainage and control caterpillars, whose wounds let rot in. Spray copper oxychloride for slimy bacterial rot or carbendazim for white mould, following the label.
    - For downy mildew in cabbage or cauliflower seedlings, with yellow patches above and white growth beneath, thin the bed, water in the morning and spray mancozeb or metalaxyl-mancozeb, following the label.
  symptoms:
    - Cabbage leaves turning yellow are normal if only the oldest outer ones go. Otherwise suspect too little nitrogen or waterlogging, and feed or drain. Yellow V shapes from the leaf edge with black veins are black rot, and yellowing with wilt suggests root trouble.
    - Cabbage that makes no head is crowded, shaded, hungry, too hot or just not old enough, since heads form in the last month. The loose leaves can be eaten as greens. A plant that sends up a flower stalk will never head.
    - A cabbage crop that fails to form heads was usually planted in too warm a season, crowded, short of nitrogen or damaged at the growing point by borer. Use a variety suited to the season, transplant young seedlings and top-dress at 30 days.
    - Purple or yellow leaves on young cabbage in the field mean cold, waterlogging or a shortage of phosphorus or nitrogen. If plants also wilt at midday, lift one and look for clubroot. Otherwise drain, hoe and top-dress.
    - Cabbage heads split when heavy rain or watering follows maturity. Harvest split ones at once. To hold a firm head longer, twist the plant a quarter turn to break some roots.
    - "A cabbage that wilts in sun and turns bluish usually has root maggots or clubroot. Pull one: white grubs mean maggots, prevented by stem collars or mesh; swollen roots mean clubroot, eased by liming and long rotation."
    - Chinese (napa) cabbage bolts instead of heading if chilled as a seedling or grown in lengthening days. Sow it direct in mid to late summer and keep it moist.
    - When something is wrong with garden cabbage, holes mean caterpillars or slugs, purple leaves mean cold or hunger, wilting means root maggots or clubroot, and a smelly head is soft rot. Net it, feed it and remove rotten plants.
  spacing: Each cabbage needs 30–60 cm (12–24 in) or its own 20-litre pot; overplanted ones never form heads. Thin to one a spot, and transplant or eat the extras while small.
  weeds: For weed control in cabbage or cauliflower fields, apply pendimethalin a day or two before transplanting, following the label. Hoe shallowly at 20 and 40 days and earth up.
  yield: Early cabbage yields about 25–35 t/ha, and late varieties and hybrids 40–70 t/ha. Cut heads when firm, with a few wrapper leaves to protect them.
  transplanting: Fill gaps in cabbage within 7–10 days of transplanting, with spare seedlings of the same age. If the lost plants were cut at soil level, find and kill the cutworm first.
  companions: After cabbage, plant onions, carrots, potatoes, tomatoes, maize or beans. Keep cabbage, kale, broccoli and other brassicas off that ground for three years, to avoid clubroot and black rot.
  drought_tolerance: Cabbage is sensitive to drought and needs steady moisture to crop well.
  reproduction: Cabbage reproduces by seed. After a cold winter the plant sends up a stalk of yellow flowers, which bees cross-pollinate, and the seeds form in thin pods.
  temperature: Cabbage grows best in a cool, moist climate, about 15–20 °C, and stands light frost. In the tropics it is grown in winter or in the highlands.
relations:
  is_a: [brassica]
