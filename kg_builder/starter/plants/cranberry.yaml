name: cranberry
kind: crop
category: fruit
scientific_name: Vaccinium macrocarpon
aliases: [american cranberry]
facts:
  description: Cranberry is a creeping evergreen of North American bogs with tart red berries.
  family: Ericaceae
  uses: Cranberries are used for juice and sauce, or dried.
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
  harvest: Pick cranberries in autumn when deep red.
  storage: Cranberries keep for one to two months in the fridge.
  diseases: Cranberries get fruit rots and root rot.
