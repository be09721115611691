name: quince
kind: crop
category: fruit
scientific_name: Cydonia oblonga
aliases: [quince tree, membrillo]
facts:
  description: Quince is a small deciduous tree with hard, fragrant, yellow fruit.
  family: Rosaceae
  flowering: Quince flowers in late spring.
  uses: Quinces are cooked for jelly, paste and stews.
  propagation: Quince is grown from hardwood cuttings, layers or grafts.
  planting_time: Plant quince trees while dormant.
  plant_spacing: 4–5 m
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 10–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–9
  time_to_bearing: 3–5 years
  height: 3–5 m
  light: Quince needs full sun to ripen.
  water: Water quince deeply in dry summers.
  optimal_rainfall: {text: 700–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1100 mm, credit: FAO EcoCrop}
  soil: Quince likes deep, moist, fertile soil.
  pruning: Prune quince lightly in winter, removing suckers and crowded wood.
  harvest: Pick quinces in autumn when golden and fragrant, before frost.
  storage: Quinces keep for two to three months in a cool place.
  diseases: Quince gets fire blight, leaf blight and brown rot.
  pollination: Quince is usually self-fertile.
  toxicity: Quince flesh is safe to eat, but the pips release cyanide if chewed in quantity.
