name: amaranth
kind: crop
category: vegetable
scientific_name: Amaranthus
aliases: [amaranthus, chaulai, rajgira, ramdana, lal saag, callaloo, चौलाई, amaranto, 苋菜]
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
  uses: Amaranth leaves are cooked like spinach, and the grain is popped or ground.
  planting_method: Mix amaranth seed with sand, sow it thinly in fine soil and thin the seedlings.
  planting_time: Sow amaranth after frost once the soil is above 18 °C, or in summer and the monsoon.
  light: Amaranth needs full sun.
  water: Water leaf amaranth every few days in heat; grain types stand drought.
  frost_tolerance: Amaranth is killed by frost.
  harvest: Cut amaranth shoots young, and harvest the grain when it falls from a rubbed head.
  pests: The main pests of amaranth are leaf webbers, stem weevils and flea beetles.
