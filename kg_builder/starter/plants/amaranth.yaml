name: amaranth
kind: crop
category: vegetable
scientific_name: Amaranthus
aliases: [amaranthus, chaulai, rajgira, ramdana, lal saag, callaloo, चौलाई, amaranto, 苋菜, amranthus, keerai, cheera, mchicha, terere, bonongwe, imbuya, alayyafo, efo tete]
facts:
  description: Amaranth is a heat-loving annual grown for its leaves or its tiny grain.
  family: Amaranthaceae
  sowing_depth: 0.5–1 cm
  seed_rate: 1.5–3 kg/ha
  germination_time: 3–10 days
  plant_spacing: 10–30 cm
  row_spacing: 20–50 cm
  optimal_ph: 6–7.5
  optimal_temperature: 22–32 °C
  time_to_harvest:
    - 25–45 days for leaves
    - 90–130 days for grain
  crop_yield:
    - 10–20 t/ha of leaves
    - 1–2 t/ha of grain
  height: 0.5–2.5 m
  origin: Grain amaranths come from Central and South America, and the main leaf kind from tropical Asia.
  uses:
    - Amaranth leaves are cooked like spinach, and the grain is popped or ground.
    - Amaranth grain (rajgira) is gluten-free, with about 14% protein that is rich in lysine. Amaranth is a pseudocereal, not a grass.
  planting_method:
    - Mix amaranth seed with sand, sow it thinly in fine soil and thin the seedlings.
    - {text: "To grow leafy amaranthus in India, sow 2–2.5 kg/ha of seed thinly, bulked with sand, in manured beds, from February to July in the north or all year in the south. Water lightly and pull or cut from 25 days. Arka Suguna, Pusa Lal Chaulai and CO 1 are good varieties.", conditions: [South Asia]}
  planting_time: Sow amaranth after frost once the soil is above 18 °C, or in summer and the monsoon.
  light: Amaranth needs full sun.
  water: Water leaf amaranth every few days in heat; grain types stand drought.
  frost_tolerance: Amaranth is killed by frost.
  harvest: Cut amaranth shoots young, and harvest the grain when it falls from a rubbed head.
  pests:
    - The main pests of amaranth are leaf webbers, stem weevils and flea beetles.
    - For leaf webber and other caterpillars on amaranthus, pick off webbed leaves and spray Bt or neem seed kernel extract, following the label. Avoid chemical insecticides on greens that are cut every few days.
  varieties:
    - Well-known kinds of amaranth include green and red leaf types, grain types and the ornamental love-lies-bleeding.
    - {text: "Leafy amaranthus varieties in India include the green CO 1, CO 3, Pusa Kirti and Arka Suguna, and the red Arun, Arka Arunima and Pusa Lal Chaulai.", conditions: [South Asia]}
  soil: Amaranth grows best in fertile, well-drained loam.
  fertilizer:
    - Feed amaranth with compost before sowing and a little nitrogen after each cut.
    - Leafy amaranthus needs about 20–25 t of farmyard manure and 50 kg each of N and P2O5 per hectare, with 25–50 kg K2O. Top-dress a little urea or vermicompost after each cutting.
    - Amaranth typically gets 50–100 kg N, 40–50 kg P2O5 and 40–50 kg K2O per hectare; go by a soil test.
  lifespan: Amaranth is an annual.
  diseases:
    - The main diseases of amaranth are damping off, white rust and leaf blight.
    - For leaf blight in amaranthus, avoid splashing water on the leaves, remove spotted plants and spray Pseudomonas fluorescens, following the label. Green kinds such as CO 1 suffer much less than red ones in the rains.
  toxicity: Amaranth leaves and grain are eaten cooked, but the plants can hold enough nitrate and oxalate to poison livestock that eat a lot.
  propagation: Propagate amaranth from seed.
  storage: Amaranth leaves keep only a few days in a fridge, while the dried grain keeps for months in an airtight jar.
  weeds: Weed amaranth by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Amaranth is mostly self-pollinating, with some crossing by wind.
  drought_tolerance: Amaranth is drought tolerant once established, but yields more with water in long dry spells.
