name: tomato
kind: crop
category: vegetable
scientific_name: Solanum lycopersicum
synonyms: [Lycopersicon esculentum]
aliases: [tamatar, thakkali, टमाटर, tomate, jitomate, 番茄, 西红柿, san marzano tomato, roma tomato, heirloom tomato, beefsteak tomato]
facts:
  description: Tomato is a frost-tender, bushy or vining plant grown for its juicy fruit.
  family: Solanaceae
  sowing_depth: 0.5–1 cm
  seed_rate:
    - 0.3–0.5 kg/ha, or about a third of that for hybrids
    - 400–500 g/ha (160–200 g an acre) of seed for open-pollinated tomato, and 100–150 g/ha (40–60 g an acre) for hybrids, sown in a nursery
  germination_time: 5–10 days
  germination_temperature: 20–30 °C
  plant_spacing: 45–60 cm
  row_spacing: 60–120 cm
  optimal_ph: {text: 5.5–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–85 days from transplanting
  crop_cycle: {text: 70–150 days, credit: FAO EcoCrop}
  crop_yield: 25–80 t/ha in the field
  height: 0.6–2.5 m
  storage_life: 4–7 days when ripe, at room temperature
  origin:
    - Tomato comes from western South America and was domesticated in Mexico.
    - The leading producers of tomato today are China, India and Turkey.
  uses: Tomatoes are eaten raw or cooked and made into sauce, paste and juice.
  varieties:
    - Determinate tomatoes such as Roma stay bushy and crop at once, while indeterminate ones such as Brandywine climb and crop all season.
    - Indian tomatoes include Pusa Ruby, Arka Vikas and the disease-resistant hybrids Arka Rakshak and Arka Samrat.
    - {text: "Good tomato varieties in India are Pusa Ruby, Pusa Rohini, Hisar Arun, Kashi Aman and PKM 1. The hybrids Arka Rakshak and Arka Samrat resist leaf curl, bacterial wilt and early blight, and Arka Abhed also late blight. Megha Tomato 3 suits Meghalaya.", conditions: [South Asia]}
  planting_method:
    - Raise tomato seedlings in trays, plant them out deep when 15–20 cm tall, and stake or cage them.
    - {text: "To grow tomato as a field crop in India, raise seedlings on raised beds and transplant at 25–30 days, 60 × 45 cm (90 × 60 cm for hybrids). Give 20–25 t/ha of manure and about 120:60:60 kg/ha NPK. Stake, weed and earth up at a month, water weekly, and pick from 60–70 days.", conditions: [South Asia]}
  transplanting: Harden tomato seedlings off for a week, then plant them up to their lowest leaves, as the buried stem grows roots.
  propagation: Tomatoes are grown from seed, and side shoots also root in water or damp compost in one to two weeks.
  planting_time:
    - Sow tomatoes indoors six to eight weeks before the last frost, and plant out when nights stay above 10 °C.
    - In the Indian plains, tomato is transplanted in the monsoon, in autumn and in late winter.
    - {text: "In the north Indian plains, sow the tomato nursery in June–July for autumn and in November–December for spring. In the north-eastern hills sow in February–March, or September–October in the valleys. South India sows in May–June and November–December.", conditions: [South Asia]}
  light:
    - Tomatoes need at least six to eight hours of direct sun a day.
    - Indoors, tomato seedlings grow leggy unless they get 14–16 hours under a close grow light.
  water:
    - Water tomatoes deeply and evenly, about 25–40 mm a week, at the base of the plant.
    - Uneven watering while tomatoes swell leads to splitting and blossom end rot.
  optimal_rainfall: {text: 600–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1800 mm, credit: FAO EcoCrop}
  soil: Tomatoes like deep, well-drained loam rich in compost.
  frost_tolerance: Tomatoes are killed by frost and checked by nights below 10 °C.
  fertilizer:
    - Give tomatoes compost at planting, then a potash-rich feed every one to two weeks once fruit sets.
    - Field tomatoes typically get 100–180 kg N, 60–100 kg P2O5 and 60–120 kg K2O per hectare, with the nitrogen split; go by a soil test.
    - Too much nitrogen gives tomatoes lush leaves and little fruit.
    - The fertiliser dose for one hectare of tomato is 20–25 t of farmyard manure, 100–120 kg N, 60 kg P2O5 and 60 kg K2O; hybrids need up to double. Give a third of the nitrogen with all the rest at transplanting, and top-dress the remainder at 30 and 50 days.
  pruning:
    - Pinch the side shoots (suckers) off vining tomatoes weekly and remove leaves that touch the soil; leave bush kinds unpruned.
    - Cut the tops off vining tomatoes about a month before the first frost so that the last fruit ripens.
  harvest: Pick tomatoes when fully coloured, or at first blush to finish ripening indoors.
  yield: A garden tomato plant typically gives 2–7 kg of fruit.
  storage: Keep tomatoes at room temperature out of the sun; chilling below about 10 °C dulls their flavour.
  companions: Basil and marigold are traditional companions for tomato; keep it away from potato, which shares blight.
  pests:
    - The main pests of tomato are fruit borer, whitefly, aphids, hornworms, leaf miners, spider mites and root-knot nematodes.
    - For insect pest management in a tomato field, plant marigold trap rows, set pheromone and yellow sticky traps and destroy bored fruit. Spray neem first, then Bt or chlorantraniliprole for fruit borer and pinworm, and spiromesifen for whitefly and mites, following the label.
  diseases:
    - The main diseases of tomato are early and late blight, leaf curl virus, septoria leaf spot, bacterial and fusarium wilts and damping off.
    - For disease control in a tomato field, use treated seed, raised beds, stakes and a three-year rotation. Spray mancozeb or chlorothalonil for early blight and leaf spots, and cymoxanil-mancozeb for late blight, following the label. Uproot plants with wilt or leaf curl and control whitefly.
  weeds:
    - Hoe tomatoes shallowly for the first six weeks, then mulch them.
    - For weed control in field tomato, apply pendimethalin just before transplanting, or metribuzin once the plants are established, following the label. Hoe and earth up at 30 and 50 days.
  toxicity: Ripe tomatoes are safe, but the leaves, stems and green fruit can poison dogs, cats and livestock.
  pollination:
    - Tomato flowers pollinate themselves when shaken by wind or bees, so tap the plants if they are indoors.
    - Tomatoes drop their flowers when days pass about 32 °C or nights fall below 13 °C.
  lifespan: Tomato is a short-lived tender perennial, grown as an annual.
  container: Grow one tomato plant in a pot of at least 20 litres, ideally 40, and check the water daily.
  symptoms:
    - To control flower drop in field tomato, irrigate evenly, avoid excess urea and check for thrips. Days above 35 °C or nights below 13 °C are the usual cause, so time the planting to avoid them. A boron spray, or NAA at flowering, improves set, following the label.
    - Tomato does not get blast; the name is usually used for blight. Brown, ringed spots on older leaves are early blight, treated with mancozeb or azoxystrobin. Fast-spreading, water-soaked patches in cool, wet weather are late blight, needing cymoxanil-mancozeb or dimethomorph. Remove affected leaves and spray following the label.
    - Dark fungal patches on tomato branches and stems are usually late blight (greasy, in cool rain), early blight (dry, ringed) or grey mould (fuzzy, at wounds). Cut off affected branches, stake the plants and spray mancozeb or copper oxychloride, following the label.
    - A tomato crop wilting suddenly while green has bacterial wilt if a cut stem oozes milky threads in water. Slow yellowing with brown streaks inside is Fusarium wilt, and knotted roots mean nematodes. Uproot affected plants, improve drainage, apply Trichoderma and neem cake, and rotate using resistant varieties.
    - For leaf spot in a tomato crop, remove the spotted lower leaves, stake the plants and avoid wetting the foliage. Spray mancozeb or chlorothalonil for fungal spots, or copper oxychloride for small, greasy bacterial spots, following the label.
    - The main physiological disorders of tomato are blossom end rot (uneven water and calcium), cracking (irregular watering or low boron), sunscald (exposed fruit) and puffy or catfaced fruit (cold at flowering). Water evenly, mulch, keep leaf cover, lime acid soil and avoid excess nitrogen.
    - Tomato has no rhizome, so rot at its base is collar rot or root rot, caused by soil fungi in wet ground. Remove dead plants, drain the bed and drench the others with copper oxychloride or Trichoderma, following the label.
relations:
  companion_of: [basil, marigold, borage]
