name: yam
kind: crop
category: root
scientific_name: Dioscorea
aliases: [greater yam, ratalu, ñame, doya, viazi vikuu]
facts:
  description:
    - Yams are tropical vines grown for large, starchy tubers, and are not related to sweet potato.
    - A true yam is the large, starchy, rough-skinned tuber of a tropical climber, unrelated to the sweet potato. Nigeria grows about two-thirds of the world's crop.
    - True yams are starchy, bark-skinned tubers of tropical vines, grown mostly in Nigeria and Ghana. The orange "yams" in American shops are sweet potatoes, which are unrelated.
  family: Dioscoreaceae
  sowing_depth: 10–15 cm
  plant_spacing: 60–100 cm
  row_spacing: 90–120 cm
  optimal_ph: 5.5–6.5
  optimal_temperature: 25–30 °C
  time_to_harvest: 7–11 months
  crop_yield: 10–30 t/ha
  origin:
    - Yams were domesticated separately in West Africa, Asia and tropical America.
    - Most of the world's yam crop is grown in West Africa, above all Nigeria.
  uses:
    - Yams are boiled, roasted, fried or pounded.
    - Yam has about 118 calories per 100 g, mostly starch, with fibre and plenty of potassium.
  planting_method:
    - Plant small yams or 200–300 g tuber pieces in mounds, mulch them and stake the vines.
    - {text: "To grow greater yam in India, plant 250–300 g tuber pieces in manured pits 90 cm apart in March–April, mulch them and stake the vines. Give about 80:60:80 kg/ha NPK in two splits and dig at 8–10 months when the leaves dry.", conditions: [South Asia]}
    - {text: "To grow yam in West Africa, plant seed yams or setts of 250–500 g about 10–15 cm deep in mounds or ridges 1 m apart. Cap each with dry grass, stake the vines and weed three times. Harvest at 7–10 months, when the leaves dry.", conditions: [West Africa]}
  planting_time:
    - Plant yams just before or with the first rains.
    - {text: "In Nigeria and Ghana, plant yam in November–December under a mulch cap, or from February to April as the rains begin.", conditions: [West Africa]}
  soil: Yams need deep, loose, fertile, well-drained soil.
  frost_tolerance: Tropical yams are killed by frost.
  harvest:
    - Dig yams carefully when the vines yellow and dry.
    - {text: "For early yams, open the mound at about six months and cut the tuber below its head without harming the roots, then cover it again. The plant forms seed yams for lifting when the vines die.", conditions: [West Africa]}
  storage:
    - Keep undamaged yams in airy shade, ideally at about 15 °C, and never in a fridge.
    - {text: "Store only unbruised yams, tied or shelved in a shaded, airy barn safe from rats. Check weekly, rub off sprouts and remove rotting tubers. Sound yams keep for three to five months.", conditions: [West Africa]}
  diseases:
    - The main diseases of yam are anthracnose, mosaic and tuber rots.
    - For anthracnose in greater yam, which blackens leaves and vines in the rains, plant healthy tubers, stake high and spray mancozeb or carbendazim at the first spots, following the label.
    - {text: "Black spots and dying vines on yam in wet weather are anthracnose, worst on water yam. Use tolerant varieties and clean setts, stake well and spray mancozeb at the first spots, following the label.", conditions: [West Africa]}
  toxicity: Cook yams before eating them; some wild kinds are poisonous.
  varieties: Well-known kinds of yam include white Guinea yam, yellow yam, water or greater yam and lesser yam.
  light: Yam needs full sun.
  water: Yam needs steady moisture for its first five months and cannot stand waterlogging.
  fertilizer:
    - Feed yam with manure at planting, and nitrogen and potash once the vines are growing; go by a soil test.
    - {text: "Give yam rotted manure in the mound, and about 300–400 kg a hectare of NPK 15-15-15 some eight weeks after planting, in a ring 15 cm from the vine.", conditions: [West Africa]}
    - Yam typically gets 60–100 kg N, 40–60 kg P2O5 and 80–120 kg K2O per hectare; go by a soil test.
  size: Yam vines climb for 3–10 m.
  lifespan: Yam is a perennial that is grown as an annual.
  pests:
    - The main pests of yam are yam beetles, nematodes, scale insects and mealybugs.
    - {text: "Round holes in yam tubers are made by yam beetles; cracked skin with dry brown rot beneath means nematodes. Plant clean setts dressed with a labelled product, following the label, and leave at least three years between yam crops.", conditions: [West Africa]}
  propagation:
    - Propagate yam from small whole tubers or pieces of tuber.
    - {text: "To produce seed yams by the minisett method, cut a healthy tuber into 25–50 g pieces, each with skin. Dust with wood ash, dry for a day in shade and plant 25 cm apart on ridges. Whole seed yams are ready in five to seven months.", conditions: [West Africa]}
  companions: Rotate yam with maize or legumes.
  weeds:
    - Weed yam three or four times in the first four months.
    - {text: "Weed yam three times, at about 4, 8 and 12–16 weeks after sprouting, drawing soil back onto the mounds to cover the tubers. A pre-emergence herbicide applied before the sprouts show saves the first weeding, following the label.", conditions: [West Africa]}
  pollination: Yam needs no pollination to give a crop, unless you want seed.
  seed_rate: 2000–4000 kg/ha of setts
  temperature: Yams need a humid tropical climate, about 25–30 °C, with 1,000–1,500 mm of rain over six to eight months and deep, loose, fertile soil.
  reproduction: Yams are reproduced vegetatively, from small whole tubers or pieces of tuber. The vines are either male or female and seldom set seed on farms.
