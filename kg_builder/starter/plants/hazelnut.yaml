name: hazelnut
kind: crop
category: nut
scientific_name: Corylus avellana
aliases: [hazel, filbert, cobnut, avellana]
facts:
  description: Hazelnut is a suckering shrub or small tree with winter catkins and round nuts.
  family: Betulaceae
  propagation: Hazelnuts are grown from layers or rooted suckers.
  planting_time: Plant hazelnuts while dormant.
  plant_spacing: 4–6 m
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 10–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–8
  time_to_bearing: 3–5 years
  height: 3–6 m
  crop_yield: 1–3 t/ha in shell
  light: Hazelnuts crop best in full sun.
  water: Water young hazelnuts in dry summers.
  optimal_rainfall: {text: 900–1100 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–1400 mm, credit: FAO EcoCrop}
  soil: Hazelnuts like well-drained loam.
  pruning: Prune hazelnuts in late winter, removing suckers and old stems.
  harvest: Gather hazelnuts in early autumn as the husks yellow and the nuts fall.
  pests: Hazelnut pests include squirrels, nut weevil and bud mite.
  diseases: Eastern filbert blight and bacterial blight are the main hazelnut diseases.
  pollination: Hazelnuts are wind-pollinated and need a second, compatible variety.
