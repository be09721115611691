name: pecan
kind: crop
category: nut
scientific_name: Carya illinoinensis
synonyms: [Carya illinoensis]
aliases: [pecan tree, pacana]
facts:
  description:
    - Pecan is a very large North American nut tree that needs long, hot summers.
    - The pecan is a kind of hickory native to the Mississippi valley and Mexico, and is the state tree of Texas.
  family: Juglandaceae
  propagation: Pecans are grafted onto seedlings.
  planting_time: Plant pecans while dormant, in a hole deep enough for the taproot.
  plant_spacing: 12–20 m
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–40 °C, credit: FAO EcoCrop}
  hardiness_zone: 6–9
  time_to_bearing: 5–10 years
  height: 20–40 m
  light: Pecans need full sun.
  water: Pecans need plenty of water, above all as the nuts fill in late summer.
  optimal_rainfall: {text: 600–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1800 mm, credit: FAO EcoCrop}
  soil: Pecans need deep, well-drained soil.
  fertilizer: Pecans need nitrogen in spring and often zinc; go by a leaf test.
  pruning: Train pecans to a central leader in winter.
  harvest:
    - Gather pecans in autumn when the husks open.
    - Pecans are harvested in autumn, when the green husks split open. The trees are shaken and the nuts swept up from the ground and dried.
  pests: Pecan pests include weevils, nut casebearer, aphids and webworm.
  diseases: Scab is the main pecan disease.
  pollination: Pecans are wind-pollinated, so pair an early and a late pollen-shedding variety.
  toxicity: Pecans are edible, but mouldy ones can poison dogs.
  companions: Grow clover or another low legume between rows of pecan, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young pecan trees, with the mulch clear of the trunk.
  origin:
    - Pecan comes from the south-central United States and Mexico.
    - Most of the world's pecan crop is grown in the United States and Mexico.
    - Georgia, New Mexico and Texas grow most US pecans, and Mexico produces a similar amount to the United States. The pecan is a native North American hickory.
  uses:
    - Pecan is grown for its nuts and timber.
    - Pecans are about 72% fat, mostly unsaturated, with some 690 calories per 100 g. Pecans are eaten raw or roasted and go into pecan pie and pralines.
  varieties: Well-known kinds of pecan include Pawnee, Desirable, Elliott, Kanza and Stuart.
  planting_method: Plant grafted pecan in a wide hole with the graft well above the soil, then stake, water and mulch it.
  lifespan:
    - Pecan is a tree that can crop for over a century.
    - Pecan trees can live 200–300 years and bear nuts for over a century.
  storage: Dried pecans keep a few months in the shell, about nine months in a fridge and two years in a freezer.
  symptoms: Garden pecans with empty or poorly filled nuts were short of water in late summer, overloaded, unpollinated, or weakened by scab or zinc shortage. Water deeply until the husks split. Alternate heavy and light years are normal.
  frost_tolerance: Pecan is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  temperature: Pecans need a climate with long, hot summers, warm nights and a cool winter. Their natural habitat is deep, moist soil on river flood plains.
