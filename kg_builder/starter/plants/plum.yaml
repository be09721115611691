name: plum
kind: crop
category: fruit
scientific_name: Prunus domestica
aliases: [plum tree, damson, greengage, aloo bukhara, आलूबुखारा, ciruela, 李子]
facts:
  description: Plum is a small deciduous tree grown for its smooth-skinned stone fruit.
  family: Rosaceae
  flowering: Plums bear white blossom in early to mid spring.
  uses: Plums are eaten fresh, made into jam or dried as prunes.
  varieties: Victoria and Stanley are European plums, while Santa Rosa and Methley are Japanese types for warmer areas.
  planting_method: Plant a grafted plum tree in a sheltered spot with the graft above the soil, and stake it.
  propagation: Plums are budded or grafted onto rootstocks.
  planting_time: Plant plum trees while dormant, from late autumn to early spring.
  plant_spacing: 3–6 m
  optimal_ph: 6–7
  optimal_temperature: {text: 18–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–36 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–9
  time_to_bearing: 3–6 years
  height: 3–7 m
  spread: 3–6 m
  longevity: 15–40 years
  crop_yield: 10–25 t/ha
  light: Plum trees need full sun.
  water: Water plums evenly in dry spells, since a soaking after drought splits the fruit.
  optimal_rainfall: {text: 900–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–1800 mm, credit: FAO EcoCrop}
  soil: Plums like fertile loam or clay loam that drains well.
  frost_tolerance: Plum trees are winter hardy, but frost below -2 °C kills the blossom.
  fertilizer: Feed plum trees with compost or a balanced fertiliser in early spring.
  pruning: Prune established plums in dry summer weather, as winter cuts let in silver leaf and canker.
  harvest: Pick plums when fully coloured and slightly soft.
  storage: Plums keep for two to four weeks at about 0 °C.
  pests: The main plum pests are aphids, plum curculio, plum moth and borers.
  diseases: The main plum diseases are brown rot, black knot, silver leaf and bacterial canker.
  toxicity: Plum flesh is safe, but the kernels and wilted leaves release cyanide and can poison people, pets and livestock.
  pollination: Many European plums are self-fertile, while most Japanese plums need a second Japanese variety.
  companions: Keep mown grass between rows of plum and the ground by the trunks clear, as clover and broadleaf weeds harbour bugs that scar the fruit.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young plum trees, with the mulch clear of the trunk.
  origin:
    - European plums come from the region of the Caucasus, and Japanese plums from China.
    - Most of the world's plum crop is grown in China.
