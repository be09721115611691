name: cauliflower
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. botrytis
aliases: [phool gobhi, phool gobi, phulgobhi, फूलगोभी, फूल गोभी, coliflor, 花椰菜, romanesco]
facts:
  description:
    - Cauliflower is a cool-season vegetable grown for its dense head, called the curd.
    - A cauliflower head, called the curd, is a mass of undeveloped flower shoots. It stays white because the leaves shade it, and the leaves and stalk are edible too.
    - The part of cauliflower we eat, the curd, is a mass of undeveloped flower shoots. The curd stays white because the leaves shield it from sun.
  optimal_rainfall: {text: 600–1100 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 450–1900 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  seed_rate:
    - 0.3–0.7 kg/ha
    - 600–750 g/ha of seed for early cauliflower and 350–500 g/ha for mid-season and late kinds, sown in a nursery
  plant_spacing: 45–60 cm
  row_spacing: 45–75 cm
  optimal_temperature: {text: 10–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–120 days from transplanting
  crop_cycle: {text: 60–120 days, credit: FAO EcoCrop}
  crop_yield: 12–35 t/ha
  height: 0.4–0.7 m
  origin:
    - Cauliflower comes from the eastern Mediterranean.
    - Most of the world's cauliflower crop is grown in China and India.
    - California grows most of the cauliflower in the United States, and West Bengal the most in India.
  uses:
    - Cauliflower curds are cooked, pickled or eaten raw.
    - Cauliflower has about 25 calories and only 5 g of carbohydrate per 100 g, and is a good source of vitamin C and folate.
  varieties:
    - Indian cauliflowers include early Pusa Meghna, mid-season Pusa Sharad and late Pusa Snowball K-1; each must be sown in its own season.
    - {text: "In India, early cauliflowers are Pusa Meghna, Pusa Kartik Sankar, Pusa Deepali and Early Kunwari; mid-season ones are Pusa Sharad, Pant Shubhra and Pusa Hybrid 2; and late ones are Pusa Snowball K-1, Pusa Snowball K-25 and Snowball 16.", conditions: [South Asia]}
  planting_method:
    - Transplant cauliflower at four to six weeks old and keep it growing steadily, as any check gives tiny button heads.
    - Fold or tie the leaves over a cauliflower curd when it is egg-sized to keep it white.
    - For seed treatment of cauliflower, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow cauliflower as a field crop, pick a variety bred for your season and transplant four- to five-week seedlings at 45 × 45 cm (60 × 45 cm for late kinds). Give 25 t/ha of manure, about 120:60:60 kg/ha NPK and boron. Water evenly, earth up, and cut curds while compact.
    - To grow cauliflower in a garden, plant young seedlings firmly 60 cm apart in rich soil, timed to head in cool weather. Never let it dry out or go hungry. Fold leaves over the curd when egg-sized and cut while it is tight.
  planting_time:
    - Plant cauliflower in early spring or late summer; in India, sow early kinds as the monsoon starts and late kinds in autumn.
    - {text: "In north and north-east India, sow the cauliflower nursery in late May–June for early varieties, July–August for mid-season ones and September–October for late Snowball types. Transplant four to six weeks later. Sowing a variety out of season gives button curds.", conditions: [South Asia]}
  frost_tolerance: Cauliflower plants stand light frost, but it damages the curds.
  fertilizer:
    - Cauliflower typically gets 120–150 kg N, 60–80 kg P2O5 and 60–80 kg K2O per hectare; go by a soil test.
    - Brown, hollow cauliflower points to a lack of boron, and strap-like leaves to a lack of molybdenum.
    - For cauliflower, apply 25 t of farmyard manure, 60–80 kg P2O5, 60 kg K2O and half of 120–150 kg N per hectare at planting, and the remaining nitrogen at 30 and 45 days. Add boron on deficient soil, and lime and molybdenum on acid soil.
  harvest:
    - Cut cauliflower while the curd is tight and 15–20 cm across.
    - Cut cauliflower when the curd is 15–20 cm across and still tight, or at any size if it begins to separate. Each plant gives one head, so pull it afterwards.
  storage: Cauliflower keeps one to two weeks in a fridge.
  toxicity: Cauliflower is safe for people, but large amounts upset dogs and can cause bloat and anaemia in cattle and sheep.
  light: Cauliflower needs full sun, at least six hours a day, though white curds stay whiter if shaded by their leaves.
  water:
    - Water cauliflower steadily, about 25–50 mm a week, as any dry spell leads to small, early curds.
    - Irrigate early cauliflower every 5–7 days and late crops every 10–15 days. Do not let it dry out while curds form, and grow monsoon crops on ridges.
  soil:
    - Cauliflower grows best in deep, firm, fertile loam that holds moisture but drains well.
    - For field preparation of cauliflower, plough to a fine tilth, work in 20–25 tonnes of farmyard manure per hectare and make ridges 45–60 cm apart. Add phosphorus, potash and half the nitrogen before planting, with lime on acid soil.
  lifespan: Cauliflower is a biennial that is grown as an annual.
  propagation: Propagate cauliflower from seed.
  pests:
    - For insect control in cauliflower, hand-pick egg masses and caterpillars (sundi), grow mustard trap rows and spray neem or Bt early. If damage continues, use spinosad, emamectin benzoate or chlorantraniliprole for caterpillars and acetamiprid for aphids, following the label. Avoid chemicals close to cutting.
    - For whitefly in cauliflower, remove infested lower leaves, hang yellow sticky traps and spray neem under the leaves. Use acetamiprid or diafenthiuron only if it persists, following the label.
  diseases:
    - The main cauliflower diseases are damping off, black rot (yellow V-shaped leaf edges), downy mildew, Alternaria spot, stalk rot and clubroot. Use treated seed, raised beds and rotation, and lime acid soil. Spray copper for black rot and mancozeb for spots and mildew, following the label.
    - For curd rot or stalk rot in cauliflower, remove rotting plants and old leaves touching the soil, and avoid wetting the curds. Spray copper oxychloride for wet, smelly rot or carbendazim for white mould, following the label.
    - "Leaf spot of cauliflower, with dark, ringed spots, is Alternaria: remove the old leaves and spray mancozeb, following the label. Yellow V-shaped patches with black veins are black rot, which needs copper, clean seed and rotation."
    - Root and stem rot of cauliflower follows wet soil and deep planting. Plant on ridges, drain, remove rotting plants and drench their neighbours with copper oxychloride or carbendazim, following the label.
  symptoms:
    - Brown, water-soaked cauliflower curds with hollow stems mean boron deficiency; apply borax before planting or as a foliar feed. Narrow, strap-like leaves (whiptail) mean molybdenum deficiency on acid soil; lime it and give sodium molybdate.
    - Buttoning, or tiny early curds, in cauliflower comes from over-aged seedlings, too little nitrogen or an early variety planted late. Loose, ricey curds come from warm spells or late cutting. Use the right variety for the season and keep young plants growing steadily.
    - Cauliflower curds that are yellow or purplish have had too much sun, and loose, ricey ones too much heat or time. Both are edible. Tiny button heads follow a check from cold, drought or old transplants.
    - A cauliflower with leaves but no head usually needs more time, as the curd appears late and then swells in one or two weeks. Heat delays it, and a plant whose growing point was damaged never heads.
    - Cauliflower that is slow to form curds is usually a late variety sown too early, since each kind needs its own temperature; excess nitrogen also delays it. Plants with a damaged growing point stay blind and should be replaced.
    - Yellow or pinkish cauliflower curds have been exposed to sun or temperature swings. Tie or fold the outer leaves over each curd for four or five days before cutting, or grow a self-covering variety.
    - Yellow lower leaves on cauliflower usually mean nitrogen shortage or waterlogging; drain and top-dress urea. Narrow, strap-like leaves mean molybdenum deficiency on acid soil, and brown, hollow curds mean boron deficiency.
  yield: Early cauliflower yields about 10–15 t/ha, mid-season kinds 20–25 t/ha and late Snowball types 25–35 t/ha.
  weeds: For weed control in cauliflower, spray pendimethalin on moist soil before transplanting, following the label. Hoe shallowly at about 20 and 40 days and earth up.
  drought_tolerance: Cauliflower is sensitive to drought and needs steady moisture to crop well.
  reproduction: Cauliflower reproduces by seed. A curd left uncut stretches into stalks of yellow flowers, which bees pollinate, and the seeds form in slender pods.
  temperature: Cauliflower needs a cool, moist climate with steady temperatures of about 15–20 °C. Heat, drought or a sudden chill gives small or loose curds.
relations:
  is_a: [brassica]
