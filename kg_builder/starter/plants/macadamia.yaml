name: macadamia
kind: crop
category: nut
scientific_name: Macadamia integrifolia
aliases: [macadamia nut, queensland nut]
facts:
  description:
    - Macadamia is an evergreen subtropical Australian tree with rich, hard-shelled nuts.
    - Macadamias are native to Australia, though made famous by Hawaii, and have the hardest shell of any common nut. They are poisonous to dogs.
  family: Proteaceae
  propagation: Macadamias are grafted onto seedlings.
  planting_time: Plant macadamias in mild, moist, frost-free weather.
  plant_spacing: 4–8 m
  optimal_ph: {text: 5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 10–26 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 9–11
  time_to_bearing: 4–7 years
  height: 8–15 m
  crop_yield: 2–5 t/ha in shell
  light: Macadamias need sun and shelter from wind.
  water: Water macadamias regularly from flowering until the nuts fill.
  optimal_rainfall: {text: 1000–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–3500 mm, credit: FAO EcoCrop}
  soil: Macadamias need deep, well-drained soil.
  fertilizer: Feed macadamias lightly with a low-phosphorus fertiliser.
  harvest:
    - Gather fallen macadamias often, then husk and dry them.
    - Macadamia nuts are gathered from the ground after they fall. The green husk is removed within a day, and the nuts are dried for weeks before machines crack the shells.
  pests: Macadamia pests include nut borer, stink bugs and rats.
  toxicity: Macadamia nuts are safe for people but poisonous to dogs.
  pollination: Macadamias crop better with two varieties.
  companions: Clover or another low legume can grow between rows of macadamia, but keep it clear of the trunks and mow it close well before the nuts fall.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young macadamia trees, with the mulch clear of the trunk.
  origin:
    - Macadamia comes from eastern Australia.
    - The leading producers of macadamia today are South Africa, China and Australia.
  uses:
    - Macadamia is grown for its rich nuts and oil.
    - Macadamias are the fattiest common nut, at about 76% fat, mostly monounsaturated, and 720 calories per 100 g. Macadamias are poisonous to dogs.
  varieties: Well-known kinds of macadamia include Beaumont, A4, A16 and the Hawaiian selections.
  planting_method: Plant grafted macadamia in a wide hole with the graft well above the soil, then stake, water and mulch it.
  lifespan: Macadamia is an evergreen tree that crops for 40 years or more.
  diseases: The main diseases of macadamia are husk spot, blossom blight and phytophthora trunk canker.
  pruning: Prune macadamia to one leader while young, then lightly after harvest.
  storage: Husk macadamias within a day, dry them in the shell for a few weeks and keep the kernels airtight and cool.
  temperature: Macadamias need a frost-free subtropical climate, about 16–25 °C, with 1,000–2,000 mm of rain and shelter from wind.
