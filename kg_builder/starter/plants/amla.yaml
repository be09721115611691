name: amla
kind: crop
category: fruit
scientific_name: Phyllanthus emblica
synonyms: [Emblica officinalis]
aliases: [aonla, indian gooseberry, nellikai, nelli, आंवला]
facts:
  description: Amla is a tough Indian tree with sour green fruit very rich in vitamin C.
  family: Phyllanthaceae
  uses:
    - Amla is made into pickles, preserves, juice and hair oil.
    - Amla (Indian gooseberry) has roughly 250–600 mg of vitamin C per 100 g, five to ten times as much as an orange. Amla is the main ingredient of chyawanprash and one of the three fruits in triphala.
  varieties:
    - NA-7, Chakaiya, Krishna and Kanchan are common amla varieties.
    - {text: "In north India, the main aonla varieties are NA-7, NA-6, NA-10, Krishna, Kanchan and Chakaiya; Tamil Nadu also grows BSR 1. Plant NA-7 with Chakaiya or NA-6 for pollination.", conditions: [South Asia]}
  propagation:
    - Amla is budded or grafted onto seedlings.
    - {text: "In north India, propagate aonla by patch budding onto six- to twelve-month-old seedlings from June to August. Take buds from branches that bear plenty of female flowers.", conditions: [South Asia]}
  planting_time:
    - Plant amla at the start of the monsoon.
    - {text: "In north India, plant aonla from July to September with the monsoon, or in February–March if you can irrigate. Dig the pits in May–June and fill them with manured soil.", conditions: [South Asia]}
  plant_spacing: 6–9 m
  optimal_ph: {text: 6–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–29 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 14–35 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–5 years
  height: 8–18 m
  light: Amla needs full sun.
  water: Water amla every two to three weeks in dry weather after fruit set, but not during flowering.
  optimal_rainfall: {text: 1500–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4200 mm, credit: FAO EcoCrop}
  soil: Amla grows in most drained soils, including fairly alkaline ones.
  harvest:
    - Pick amla in late autumn or winter, when it turns greenish yellow.
    - {text: "In north India, harvest aonla from November to January, when fruit turns from green to greenish yellow and the seed is brown. Pick by hand, since shaken fruit bruises and rots.", conditions: [South Asia]}
  yield: A mature amla tree gives about 50–150 kg a year.
  pests:
    - Amla pests include bark-eating caterpillar and shoot gall maker.
    - For pest control in amla, prune and burn shoots swollen by gall caterpillars, clean and plug bark caterpillar holes, and spray neem oil for aphids and mealybugs, following the label.
  diseases:
    - Rust is the main amla disease.
    - Wilt in amla, with cracked bark, leaf fall and drying, usually follows frost injury or waterlogging, with Fusarium attacking the roots. Drain the basin, cut out dead wood and drench with carbendazim or apply Trichoderma in manure, following the label. Cover and irrigate young trees in frosty weather.
    - For rust in amla, which makes brown pustules on leaves and fruit, spray wettable sulphur or mancozeb two or three times from the middle of the monsoon, following the label.
  pollination: Plant two or more amla varieties for good fruit set.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young amla trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young amla trees, with the mulch clear of the trunk.
  origin:
    - Amla comes from India and tropical South-East Asia.
    - Most of the world's amla crop is grown in India.
    - Uttar Pradesh, notably Pratapgarh, and Madhya Pradesh are the leading amla-growing states of India.
  planting_method:
    - Plant grafted amla in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - To grow amla (aonla), plant budded trees of two or three varieties 7–8 m apart in manured 1 m pits with the monsoon. Water young trees in summer, train four to six branches from 75 cm and manure yearly. It tolerates dry, alkaline land and bears from the fourth year.
  fertilizer:
    - Give amla well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
    - For amla, each year of age up to ten calls for 10 kg of farmyard manure, 100 g N, 50 g P2O5 and 100 g K2O a tree. Apply half before flowering in late winter and half in the monsoon.
  lifespan: Amla is a tree that can crop for 50 years or more.
  toxicity: Amla fruit is safe to eat, fresh or preserved.
  pruning: Prune amla after harvest to remove dead and crossing wood, keeping four to six main branches.
  storage: Amla keeps for about a week fresh, and for months when dried, candied or pickled.
  symptoms:
    - Fruit drop in amla comes from poor pollination, dry soil or boron shortage, which also blackens the flesh. Mix varieties, water as fruit grows and spray borax two or three times then, following the label.
    - An amla tree that flowers but does not fruit usually lacks a second variety for pollination. Plant or graft one nearby and avoid irrigating during bloom. Fruitlets normally stay dormant through summer and swell only with the monsoon.
  drought_tolerance: Amla is drought tolerant once established, but yields more with water in long dry spells.
