name: macadamia
kind: crop
category: nut
scientific_name: Macadamia integrifolia
aliases: [macadamia nut, queensland nut]
facts:
  description: Macadamia is an evergreen subtropical Australian tree with rich, hard-shelled nuts.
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
  harvest: Gather fallen macadamias often, then husk and dry them.
  pests: Macadamia pests include nut borer, stink bugs and rats.
  toxicity: Macadamia nuts are safe for people but poisonous to dogs.
  pollination: Macadamias crop better with two varieties.
