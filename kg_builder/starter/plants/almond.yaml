name: almond
kind: crop
category: nut
scientific_name: Prunus dulcis
synonyms: [Prunus amygdalus]
aliases: [almond tree, badam, बादाम, almendra, almendro]
facts:
  description:
    - Almond is a deciduous nut tree from western Asia that needs mild winters and hot, dry summers.
    - An almond is the seed inside the stone of a fruit related to the peach. California grows about three-quarters of the world's crop, and depends on honey bees to pollinate it.
  family: Rosaceae
  flowering: Almonds blossom in late winter or early spring.
  propagation: Almonds are budded onto peach, almond or hybrid rootstocks.
  planting_time: Plant almond trees while dormant.
  plant_spacing: 5–7 m
  optimal_ph: {text: 6.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 7–9
  time_to_bearing: 3–4 years
  height: 4–9 m
  crop_yield: 1–3 t/ha of kernels under irrigation
  longevity: 25–50 years
  light: Almonds need full sun.
  water: Almonds survive drought but need regular deep watering for a good crop.
  optimal_rainfall: {text: 600–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 250–1500 mm, credit: FAO EcoCrop}
  soil: Almonds need deep, well-drained soil.
  frost_tolerance:
    - Frost below about -2 °C kills almond blossom and young nuts.
    - Almond is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  pruning: Train almonds to an open vase, pruning in dry weather.
  harvest:
    - Shake almonds down when the hulls split, then hull and dry them.
    - Almonds are harvested in late summer and early autumn, when the hulls split. A machine shakes each tree, the nuts dry on the ground for about a week, and they are swept up, hulled and shelled.
  pests:
    - Almond pests include navel orangeworm, twig borer and mites.
    - Worms inside almonds are usually navel orangeworm, a pinkish caterpillar that leaves webbing and frass, or peach twig borer. Knock down and destroy every old nut in winter, harvest as soon as the hulls split, and freeze the crop for a week. Discard infested nuts, which may carry mould toxins.
  diseases: Almonds get blossom blight, shot hole and hull rot.
  toxicity: Sweet almonds are edible, but bitter almonds release cyanide and are poisonous.
  pollination: Most almonds need bees and a second variety, though some newer ones are self-fertile.
  companions: Clover or another low legume can grow between rows of almond, but keep it clear of the trunks and mow it close well before the nuts fall.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young almond trees, with the mulch clear of the trunk.
  origin:
    - Almond comes from western and Central Asia.
    - The leading producers of almond today are the United States, Spain and Australia.
    - California grows about 80% of the world's almonds, in its Central Valley, followed by Australia and Spain. The almond we eat is the seed of a stone fruit related to the peach.
  uses:
    - Almond is grown for its kernels, which are eaten whole or made into flour, oil and drinks.
    - A handful of almonds (28 g, about 23 nuts) has about 165 calories, 6 g of protein and 14 g of mostly unsaturated fat, and is rich in vitamin E and magnesium.
    - Almond milk is made by grinding almonds with water and straining, and has much less protein than cow's milk. Marzipan is ground almonds mixed with sugar.
  varieties: Well-known kinds of almond include Nonpareil, Carmel, Marcona and the self-fertile Independence and All-in-One.
  planting_method:
    - Plant grafted almond in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - To grow an almond in a garden, choose a self-fertile variety and a warm, dry, sheltered spot, since it flowers very early. Treat it like a peach, including for leaf curl. Never eat bitter-tasting kernels.
    - {text: "To grow almond in India, plant grafts 4–6 m apart in winter in the dry, cold hills of Kashmir or Himachal Pradesh, with a third of the trees as pollinisers. Shalimar, Makhdoom, Waris and Nonpareil are grown. Spring frost and rain at bloom are the main risks.", conditions: [South Asia]}
  fertilizer: Feed almond with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  storage: Dry almonds until the kernels snap, then keep them airtight and cool for up to a year.
  drought_tolerance: Almond is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Almond does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Almonds need a Mediterranean climate, with mild, wet winters, frost-free springs and hot, dry summers, and irrigation for good yields.
