name: moringa
kind: crop
category: vegetable
scientific_name: Moringa oleifera
synonyms: [Moringa pterygosperma]
aliases: [drumstick, drumstick tree, sahjan, sahijan, murungai, malunggay, सहजन, drustick, shevga]
facts:
  description: Moringa is a fast, drought-hardy tropical tree grown for its long pods and nutritious leaves.
  family: Moringaceae
  sowing_depth: 2–3 cm
  germination_time: 7–14 days
  plant_spacing: 250–300 cm for pods
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–48 °C, credit: FAO EcoCrop}
  time_to_harvest: 6–9 months for pods of annual kinds
  crop_yield: 25–50 t/ha of pods
  height: 5–12 m unpruned
  origin:
    - Moringa comes from northern India.
    - The largest producer of moringa today is India.
  uses:
    - Moringa pods, leaves and flowers are eaten, and the leaves are also good fodder.
    - Moringa leaves are a safe fodder of about 20–25% protein for cattle, goats and rabbits. Poultry can have the dried leaf as about 5% of their feed.
    - Fresh moringa (drumstick) leaves have about 7–9 g of protein per 100 g and are rich in vitamins A and C, calcium and iron. Claims that moringa cures diseases are unproven.
  varieties:
    - Well-known moringas include PKM 1, PKM 2 and Bhagya.
    - {text: "The main drumstick varieties in India are PKM 1 (annual, pods about 70 cm), PKM 2 (pods over 1 m), Bhagya, ODC 3, Rohit 1 and Konkan Ruchira. Jaffna and Moolanur are perennial types grown from limb cuttings.", conditions: [South Asia]}
  planting_method:
    - Sow moringa in manured pits, or plant branch cuttings about 1 m long.
    - To grow drumstick, sow two seeds of an annual variety in each manured 45 cm pit at 2.5 × 2.5 m, using about 500 g/ha. Pinch the tip at 75 cm, water every 10–15 days and never let water stand. Pods come in six to eight months; cut back to 1 m afterwards for a ratoon.
    - To grow moringa for leaves, sow closely at about 45–100 cm, take the first cut at 50 cm height after two to three months, and cut again every 40–50 days. Manure and water after each cut.
  planting_time:
    - Plant moringa in warm weather with the rains.
    - {text: "In south India, the season for sowing annual drumstick is July–October, so that it flowers in dry weather; the main harvest is March–June. In north India plant in February–March or June–July.", conditions: [South Asia]}
  light: Moringa needs full sun.
  water: Water moringa every 10–15 days in dry weather; it rots in waterlogged soil.
  optimal_rainfall: {text: 700–2200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2600 mm, credit: FAO EcoCrop}
  frost_tolerance: Frost kills moringa's top growth, though it may resprout from the base.
  pruning: Pinch moringa at about 75 cm to make it branch, and cut it back to 1 m after harvest.
  pests:
    - The main pests of moringa are hairy caterpillars, pod fly and budworm.
    - For budworm, leaf webber and hairy caterpillars on drumstick, destroy fallen buds and caterpillar clusters on the trunk, rake the soil and spray neem or Bt, following the label. For pod fly, which makes pods ooze gum, destroy affected pods and use spinosad at pod set.
    - For aphids, whitefly and mites on drumstick, cut off infested shoot tips and spray neem oil with soap, following the label. Avoid stronger insecticides on leaves picked for food.
  toxicity: Moringa leaves and pods are edible, but the root and bark can be poisonous, especially in pregnancy.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young moringa trees, with the mulch clear of the trunk.
  soil: Moringa grows best in well-drained sandy loam, and rots in waterlogged ground.
  fertilizer:
    - Give moringa well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
    - For manuring drumstick, put 10–15 kg of farmyard manure in each pit. At three months give each plant 100 g urea, 100 g superphosphate and 50 g muriate of potash, and another 100 g urea at flowering. Repeat, with 25 kg of manure, after each cutting back.
  lifespan: Moringa is a fast-growing perennial tree, though some kinds are grown as annuals.
  diseases:
    - The main diseases of moringa are root rot and twig canker.
    - For root rot in drumstick, which yellows and topples trees in wet soil, drain the field and mound soil round the trunk. Drench with Trichoderma or copper oxychloride, following the label.
  propagation:
    - Propagate moringa from seed or large branch cuttings.
    - To grow perennial drumstick from cuttings, plant limbs 1–1.5 m long and about as thick as a wrist, a third of their length deep and 5 m apart. Seal the top with dung or clay and water sparingly.
  harvest: Harvest moringa pods while they are tender and snap easily, and leaves at any time.
  storage: Moringa pods keep about a week in a fridge, and the leaves can be dried in shade and powdered.
  companions:
    - Low crops such as cowpea, other pulses or vegetables can be grown between young moringa trees until the canopy closes.
    - Intercrop young drumstick with cowpea, groundnut, onion or other low vegetables. Avoid crops that need heavy watering, which rots its roots and drops its flowers.
  pollination: Moringa is pollinated by bees and other insects.
  symptoms:
    - Flower drop in drumstick is mostly normal, but rain, heavy watering at flowering and budworm increase it. Water sparingly until pods set, then regularly; avoid excess nitrogen, and keep bees nearby.
    - Yellowing and leaf fall in drumstick usually mean waterlogging, or else drought or red mites; some shedding before flowering is normal. Drain the basin, water only when dry and check under the leaves.
    - Drumstick pods that ooze gum and dry from the tip have pod fly maggots. Destroy them, rake the soil under the trees and spray neem or spinosad when pods are just set, following the label.
  yield: Annual drumstick gives about 200–250 pods a tree, or 40–50 t/ha with irrigation, and can be ratooned for two or three years.
  drought_tolerance: Moringa is drought tolerant once established, but yields more with water in long dry spells.
  reproduction: Moringa (drumstick) seeds are dispersed by wind. The dry pod splits into three and releases seeds with three papery wings.
  temperature: Moringa needs a hot, semi-arid tropical climate, about 25–35 °C, and light, well-drained soil. The tree stands drought, but frost cuts it to the ground.
