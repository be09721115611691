name: chestnut
kind: crop
category: nut
scientific_name: Castanea
synonyms: [Castanea sativa]
aliases: [sweet chestnut, chestnut tree, castaño, 板栗]
facts:
  description: Chestnut is a large deciduous tree with starchy nuts in spiny burs.
  family: Fagaceae
  propagation: Chestnuts are grafted, or grown from fresh nuts kept moist and cold over winter.
  planting_time: Plant chestnuts while dormant.
  plant_spacing: 9–12 m
  optimal_ph: {text: 5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 4–7, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–30 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–8
  time_to_bearing: 3–8 years
  height: 12–30 m
  light: Chestnuts need full sun.
  water: Water young chestnuts in dry spells.
  optimal_rainfall: {text: 900–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1600 mm, credit: FAO EcoCrop}
  soil: Chestnuts need acid, well-drained soil.
  harvest: Gather chestnuts every day or two as they fall.
  storage: Fresh chestnuts are perishable and keep for one to two months in the fridge.
  pests: Weevils and gall wasp are the main chestnut pests.
  diseases: Chestnut blight and Phytophthora root rot are the main chestnut diseases.
  toxicity: Sweet chestnuts are edible, but the unrelated horse chestnut is poisonous.
  pollination: Chestnuts need a second variety or seedling nearby.
