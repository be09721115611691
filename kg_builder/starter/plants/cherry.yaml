name: cherry
kind: crop
category: fruit
scientific_name: Prunus avium
aliases: [cherry tree, sweet cherry, cereza, cerezo, चेरी, 樱桃]
facts:
  description: Cherry is a deciduous tree grown for its spring blossom and small stone fruit.
  family: Rosaceae
  flowering: Cherries blossom in early to mid spring.
  origin:
    - Sweet cherry comes from Europe and western Asia.
    - The leading producers of cherry today are Turkey, Chile and the United States.
  varieties: Bing, Rainier, Stella and Lapins are sweet cherries; Montmorency and Morello belong to the related sour cherry.
  planting_method: Plant a grafted cherry tree on a well-drained site with the graft above the soil, and stake it.
  propagation: Cherries are grafted; stones need three to four months of moist chilling and do not come true.
  planting_time: Plant cherry trees while dormant, from late autumn to early spring.
  plant_spacing: 3–8 m depending on rootstock
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–28 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–8
  time_to_bearing: 3–7 years
  height: 3–12 m depending on rootstock
  spread: 3–9 m
  longevity: 20–60 years
  crop_yield: 5–15 t/ha
  light: Sweet cherries need full sun.
  water: Water cherries evenly in dry weather; heavy rain or watering near harvest cracks the fruit.
  optimal_rainfall: {text: 500–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1500 mm, credit: FAO EcoCrop}
  soil: Cherries need deep, well-drained soil and will not stand wet roots.
  frost_tolerance: Dormant cherry trees survive about -25 °C, but blossom is damaged at -2 °C.
  fertilizer: Feed cherry trees once in early spring with compost or a balanced fertiliser.
  pruning: Prune cherries in dry weather after harvest to limit canker and silver leaf.
  harvest: Pick cherries fully ripe with their stalks on, as they do not sweeten afterwards.
  storage: Cherries keep for one to two weeks in the fridge.
  pests: The main cherry pests are birds, black cherry aphid, cherry fruit fly and spotted wing drosophila.
  diseases: The main cherry diseases are brown rot, bacterial canker, leaf spot and silver leaf.
  toxicity: Cherry flesh is safe, but crushed stones and wilted leaves release cyanide and can poison people, pets and livestock.
  pollination: Many sweet cherries need a compatible partner, but Stella, Lapins and most sour cherries are self-fertile.
  companions: Keep mown grass between rows of cherry and the ground by the trunks clear, as clover and broadleaf weeds can harbour X-disease and its leafhoppers.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young cherry trees, with the mulch clear of the trunk.
  uses: Cherry is grown for fruit that is eaten fresh, baked, dried or made into jam.
