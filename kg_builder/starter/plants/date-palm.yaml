name: date palm
kind: crop
category: fruit
scientific_name: Phoenix dactylifera
aliases: [khajur, khajoor, खजूर, dátil]
facts:
  description: Date palm is a tall desert palm grown for its very sweet fruit.
  family: Arecaceae
  varieties: Medjool, Deglet Noor and Barhi are leading dates.
  propagation: Date palms are grown from offshoots or tissue culture, since half of seedlings are male.
  planting_time: Plant date palms in spring or late summer.
  plant_spacing: 8–10 m
  optimal_ph: 6.5–8.5
  optimal_temperature: 26–40 °C
  hardiness_zone: 9–11
  time_to_bearing: 4–8 years
  height: 15–25 m
  light: Date palms need full sun.
  water: Date palms need deep, regular irrigation but dry air as the fruit ripens.
  soil: Date palms like deep sandy loam and tolerate salt.
  harvest: Dates ripen five to seven months after pollination.
  yield: A mature date palm gives about 50–120 kg a year.
  pests: Red palm weevil is the worst date palm pest.
  pollination: Female date palms are pollinated by hand, one male serving up to about 50.
relations:
  is_a: [palm]
