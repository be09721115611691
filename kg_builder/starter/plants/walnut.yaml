name: walnut
kind: crop
category: nut
scientific_name: Juglans regia
aliases: [walnut tree, english walnut, akhrot, अखरोट, nogal, 核桃]
facts:
  description:
    - Walnut is a large deciduous tree grown for its nuts and timber.
    - A walnut grows inside a green husk that splits in autumn and stains the hands brown. The part we eat is the seed.
  family: Juglandaceae
  propagation:
    - Named walnuts are grafted; nuts sprout after three to four months of moist chilling.
    - To grow a walnut from a nut, remove the husk and plant it 5 cm deep in autumn under wire mesh, or chill it moist for three or four months. Move it within a year, as it has a long taproot. It bears in about ten years.
  planting_time: Plant walnut trees while dormant.
  plant_spacing: 8–12 m
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–9
  time_to_bearing: 4–7 years for grafted trees
  height: 12–25 m
  spread: 12–18 m
  crop_yield: 2–6 t/ha in shell
  light: Walnuts need full sun.
  water: Water walnuts deeply in dry summers.
  optimal_rainfall: {text: 800–1700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2200 mm, credit: FAO EcoCrop}
  soil: Walnuts need deep, well-drained loam.
  pruning: Prune walnuts from late summer to early autumn, as they bleed in late winter and spring.
  harvest:
    - Gather walnuts when the husks split, then husk and dry them promptly.
    - Walnuts are harvested in autumn when the green husks split. The trees are shaken, and the nuts are swept up, hulled and dried to about 8% moisture.
  storage: Dry walnuts keep for about a year in a cool place.
  pests: Walnut pests include husk fly, codling moth and squirrels.
  diseases: Walnuts get bacterial blight, anthracnose and crown rot.
  companions: Walnut roots, above all those of black walnut, release juglone, which can harm tomatoes, potatoes and apples.
  toxicity: Walnut kernels are edible, but mouldy nuts can poison dogs and black walnut shavings cause laminitis in horses.
  pollination: Walnuts are wind-pollinated and crop best with two varieties.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young walnut trees, with the mulch clear of the trunk.
  origin:
    - Walnut comes from Central Asia and the region from the Balkans to the Himalaya.
    - The leading producers of walnut today are China and the United States.
    - California grows about 99% of the English walnuts in the United States. Jammu and Kashmir grows most of India's.
  uses:
    - Walnut is grown for its nuts, oil and fine timber.
    - Walnuts have about 185 calories per 28 g handful, and more omega-3 fat than any other common nut.
  varieties:
    - Well-known kinds of walnut include Chandler, Franquette, Hartley and Howard.
    - {text: "Walnut varieties for the hills of India include CITH Walnut 1 to 10, Hamdan, Sulaiman, Govind and Chandler. Buy grafted plants of thin-shelled kinds.", conditions: [South Asia]}
  planting_method:
    - Plant grafted walnut in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - {text: "To grow walnut in India, choose deep, drained soil at about 1,200–2,400 m, free of late frost. Plant grafted trees 10 m apart in December–February, mixing two varieties, and water them in dry spells. Grafts bear in four or five years, seedlings in ten or more. Harvest in September–October as hulls split.", conditions: [South Asia]}
  fertilizer: Feed walnut with compost and a balanced fertiliser as growth starts each year, going by a soil test.
  lifespan:
    - Walnut is a tree that can live for well over a century.
    - A walnut tree can live 150–250 years, though orchards are usually replanted after about 35–50.
  frost_tolerance: Walnut is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  reproduction: Walnut seeds are dispersed by squirrels and crows, which bury the nuts for winter and leave some to sprout.
  temperature: Walnuts need a temperate climate with cold winters, warm, dry summers and no late frost, and deep, well-drained soil.
