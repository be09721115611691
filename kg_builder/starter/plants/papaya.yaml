name: papaya
kind: crop
category: fruit
scientific_name: Carica papaya
aliases: [papita, pappali, पपीता, lechosa, 番木瓜]
facts:
  description:
    - Papaya is a fast-growing, short-lived tropical plant with large fruit clustered on a single trunk.
    - Papaya seeds are the black, jelly-coated seeds in the fruit's hollow. They taste peppery and are edible in small amounts, but best avoided in pregnancy. To sow them, rub off the jelly, dry them in shade and plant 1 cm deep in warmth; they sprout in two to four weeks.
    - Papayas grow in a cluster directly on the trunk, just under the crown of leaves. The plant looks like a small palm but is a giant herb with a soft, hollow stem.
  family: Caricaceae
  origin:
    - Papaya comes from southern Mexico and Central America.
    - The largest producer of papaya today is India.
    - Andhra Pradesh and Gujarat are the leading papaya states of India, and Hawaii grows most of the United States crop.
  uses:
    - Papaya is eaten ripe or cooked green, and its latex gives the enzyme papain.
    - Ripe papaya has about 43 calories per 100 g and is rich in vitamins C and A. Unripe papaya and its latex are best avoided in pregnancy.
  varieties:
    - Red Lady, Solo, Pusa Delicious and Coorg Honey Dew are popular papayas.
    - {text: "Papaya varieties in India that bear on every plant include Red Lady, Coorg Honey Dew, Pusa Delicious, Arka Surya, Arka Prabhath and CO 7. Pusa Nanha, Pusa Dwarf, CO 2 and CO 8 have separate males.", conditions: [South Asia]}
  planting_method:
    - Sow papaya in bags and plant out on mounds after six to eight weeks, without disturbing the roots.
    - To grow papaya, raise seedlings in bags for six to eight weeks and plant them 1.8 m apart on mounds, since a day or two of standing water kills them. Feed every two months and water weekly. With dioecious kinds, thin to one male per ten females. Harvest starts at 9–10 months.
    - For a papaya nursery, sow fresh, treated seed 1 cm deep in bags of soil, sand and compost under insect net. It sprouts in two to three weeks. Water sparingly against damping off and plant out at 15–20 cm tall.
  propagation: Papaya is grown from fresh seed, washed free of its jelly coat.
  planting_time:
    - Plant papaya in spring, or early or late in the monsoon, avoiding the heaviest rain.
    - {text: "In India, plant papaya in February–March, June–July or September–October, avoiding frost and the heaviest rain. Sow the nursery two months before, with 250–500 g of seed a hectare, or far less for hybrids.", conditions: [South Asia]}
  sowing_depth: 1 cm
  germination_time: 14–21 days
  seed_rate: 250–500 g/ha
  plant_spacing: 1.8–3 m
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 12–44 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–11
  time_to_harvest: 8–12 months from planting
  height: 2–8 m
  crop_yield: 40–100 t/ha
  light: Papaya needs full sun.
  water:
    - Water papaya about weekly in dry weather, keeping water off the stem.
    - Irrigate papaya every 5–7 days in summer and 10–15 days in winter, using a ring or drip so that the stem stays dry. Open drains before the monsoon.
  optimal_rainfall: {text: 1500–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–3000 mm, credit: FAO EcoCrop}
  soil: Papaya needs very well-drained soil, as a day or two of waterlogging can kill it.
  frost_tolerance: Papaya is damaged or killed by any frost.
  fertilizer:
    - A papaya plant typically gets 200–250 g each of N and P₂O₅ and 250–500 g K₂O a year, split every two months; go by a soil test.
    - Each papaya plant needs 10 kg of farmyard manure at planting, then about 250 g N, 250 g P2O5 and 500 g K2O a year in six splits, every two months. Zinc and boron at four and eight months prevent bumpy fruit.
  harvest:
    - Pick papayas when the skin starts to turn yellow.
    - To collect papain, make about four shallow lengthwise cuts on green papayas 75–90 days old, early in the morning with a steel or bamboo blade. Repeat every three or four days, and dry the latex gently. Wear gloves.
  storage: Papayas keep for one to three weeks at 10–13 °C.
  pests:
    - Papaya pests include mealybugs, aphids, whiteflies, mites and fruit flies.
    - For pest control in papaya, remove leaves carrying mealybug or mites, clear weeds and spray neem oil, following the label. A maize border and yellow traps reduce the aphids and whitefly that bring viruses.
    - Nematodes in papaya cause knotted roots, yellow leaves and small fruit. Raise seedlings in clean soil, mix neem cake and Purpureocillium into the pits and grow marigold around the plants.
  diseases:
    - Papaya gets ringspot virus, leaf curl, foot rot and anthracnose.
    - For foot rot (collar rot) in papaya, drain the field and mound soil so water never touches the stem. Remove fallen plants, and drench the rest with metalaxyl-mancozeb or copper oxychloride, following the label.
    - Leaf curl in papaya is a whitefly-borne virus with no cure. Uproot plants with crinkled, down-rolled leaves, keep tomato and tobacco away, and control whitefly with yellow traps and neem or thiamethoxam, following the label.
    - For powdery mildew on papaya, remove old leaves and spray wettable sulphur in the cool of the day, or hexaconazole, following the label.
    - Foot or root rot of papaya softens the stem at ground level, so that the plant yellows and falls. Plant on mounds, keep water off the trunk and remove dead plants. Drench the rest with copper oxychloride or metalaxyl with mancozeb, following the label.
    - For leaf spots on papaya, remove the old, spotted leaves and spray mancozeb or copper oxychloride in wet weather, following the label. Mottled, distorted leaves are a virus, which sprays cannot cure.
  toxicity: Ripe papaya is edible, but the latex irritates skin and unripe fruit is best avoided in pregnancy.
  pollination:
    - Hermaphrodite papayas fruit alone, while female plants need about one male to every ten.
    - A papaya can fruit at only 1–1.5 m (4–5 ft) tall, and its flowers show whether it will. Plump flowers close to the trunk are female or bisexual and can bear; sprays of small flowers on long stalks are male and will not.
  lifespan: Papaya crops well for two to three years.
  pruning: Papaya needs little pruning; remove side shoots, dead leaves and crowded fruit.
  companions: Grow low legumes between young papayas, and keep cucurbits away, as they host its ringspot virus.
  weeds: Weed papaya shallowly and mulch it, keeping the mulch off the stem.
  symptoms:
    - To control flower and fruit dropping in papaya, water evenly without waterlogging, feed every two months and spray boron and zinc, following the label. Female flowers fall if unpollinated, so keep one male per ten plants. Male trees shed all their flowers, and heat or cold causes passing drop.
    - Curled, leathery papaya leaves mean leaf curl virus, and mottled, shoestring leaves with ringed fruit mean ringspot. Neither has a cure, so uproot those plants and control whitefly and aphids. Yellowing with a soft stem base is foot rot from wet soil.
    - Bumpy, misshapen papaya fruit that oozes latex shows boron deficiency, common on sandy soil. Spray borax or soluble boron at flowering and fruit set, following the label. Fruit already deformed will not recover.
    - Papaya plants with long, hanging sprays of small flowers are males and will not fruit. Keep one for every ten females and remove the rest, or plant a variety such as Red Lady in which every plant bears.
    - Yellow papaya leaves are normal when only the oldest drop. General yellowing means waterlogging or nitrogen shortage, speckling means mites, and mottled new leaves mean virus. Drain first, then feed, and uproot virus-infected young plants.
  container: Papaya seeds from a shop fruit sprout in two to four weeks in warmth once their jelly coat is rubbed off. Sow in the final large pot, give full sun and water sparingly, as cold, wet soil quickly rots them.
  yield: A papaya plant gives about 30–50 kg of fruit, or 60–100 t/ha, over a crop life of two years. Thin crowded fruit, and pick when yellow streaks appear at the tip.
  temperature:
    - {text: "To protect papaya from frost in north India, cover young plants with straw or polythene open to the south-east from December to February, wrap the fruit of older ones in sacking and irrigate before cold nights.", conditions: [South Asia]}
    - Papaya needs a warm, frost-free tropical climate, about 22–32 °C, with full sun, shelter from wind and soil that never waterlogs.
  shade_tolerance: Papaya does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: Papaya reproduces by seed, which birds, bats and monkeys disperse after eating the fruit. Plants may be male, female or hermaphrodite, and the males normally bear no fruit.
