name: cranberry
kind: crop
category: fruit
scientific_name: Vaccinium macrocarpon
aliases: [american cranberry]
facts:
  description:
    - Cranberry is a creeping evergreen of North American bogs with tart red berries.
    - Cranberries grow on low vines in damp, sandy bogs, not under water. The beds are flooded at harvest because the berries float. Wisconsin grows the most.
    - Cranberries do not grow in water. The low vines grow in sandy, acid beds, which are flooded at harvest so that the berries float. Wisconsin grows the most, followed by Quebec and Massachusetts.
  family: Ericaceae
  uses:
    - Cranberries are used for juice and sauce, or dried.
    - Raw cranberries have about 46 calories per 100 g and little sugar, so juice and dried ones are usually sweetened. Cranberry products may lower the risk of repeat urinary infections but do not cure one.
  propagation: Cranberries root easily from stem cuttings.
  planting_time: Plant cranberries in spring or autumn.
  plant_spacing: 30–60 cm
  optimal_ph: 4–5.5
  optimal_temperature: {text: 16–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–27 °C, credit: FAO EcoCrop}
  hardiness_zone: 3–7
  time_to_bearing: 3–4 years
  height: 10–25 cm
  light: Cranberries need full sun.
  water: Keep cranberries constantly moist; they do not need to grow under water.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1300 mm, credit: FAO EcoCrop}
  soil: Cranberries need acid, peaty or sandy soil.
  pruning: Trim long cranberry runners in spring to encourage fruiting uprights.
  harvest:
    - Pick cranberries in autumn when deep red.
    - {text: The cranberry harvest season in North America runs from mid-September to mid-November., conditions: [North America]}
  storage: Cranberries keep for one to two months in the fridge.
  diseases: Cranberries get fruit rots and root rot.
  origin:
    - Cranberry comes from north-eastern North America.
    - Most of the world's cranberry crop is grown in the United States and Canada.
    - Wisconsin grows about 60% of the cranberries in the United States, followed by Massachusetts. Quebec leads in Canada.
  varieties: Well-known kinds of cranberry include Stevens, Ben Lear, Pilgrim and Early Black.
  planting_method:
    - Plant cranberry as rooted cuttings in a weed-free bed of moist, acid sand and peat.
    - "To grow cranberries at home, no bog is needed: plant them in a wide pot or bed of acid, peaty mix in sun, and keep it always moist with rainwater. They fruit from about the third year."
  fertilizer: Feed cranberry sparingly, with a fertiliser for acid-loving plants.
  lifespan:
    - Cranberry is an evergreen perennial whose beds can crop for many decades.
    - Cranberry vines are long-lived evergreen perennials, and some beds in Massachusetts have been cropping for over 100 years.
  pests: The main pests of cranberry are cranberry fruitworm, fireworm and tipworm.
  toxicity: Cranberries are safe to eat, and the plant is not known to be poisonous to pets.
  weeds: Clear perennial weeds before planting cranberry, then pull weeds by hand, as hoeing tears the runners and shallow roots.
  pollination: Cranberry is pollinated by bees and needs no second variety.
  frost_tolerance: Cranberry is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  drought_tolerance: Cranberry is sensitive to drought and needs steady moisture to crop well.
  temperature: Cranberries need a cool climate with cold winters, acid peat or sand, and plenty of fresh water. Their wild habitat is the bogs of north-eastern North America.
  reproduction: Cranberries spread by runners that root as they creep, and new beds are planted from cuttings. Each berry has four air chambers, so it floats, and water and birds disperse the seeds.
