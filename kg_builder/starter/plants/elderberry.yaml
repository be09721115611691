name: elderberry
kind: crop
category: fruit
scientific_name: Sambucus nigra
aliases: [elderflower, saúco, elder tree]
facts:
  description: Elderberry is a fast-growing shrub with flat heads of cream flowers and small black berries.
  family: Viburnaceae
  flowering: Elder flowers in late spring and early summer.
  uses: Elder flowers make cordial, and the cooked ripe berries make syrup, jelly and wine.
  propagation: Elderberry roots easily from hardwood cuttings.
  planting_time: Plant elderberry in autumn or early spring.
  plant_spacing: 2–3 m
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–22 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–8
  time_to_bearing: 2–3 years
  height: 2–6 m
  light: Elderberry grows in sun or partial shade.
  water: Water elderberry weekly in dry weather.
  optimal_rainfall: {text: 500–12000 mm, credit: FAO EcoCrop}
  soil: Elderberry likes moist, fertile soil.
  pruning: Cut out elderberry stems older than three years in late winter.
  harvest: Cut whole elderberry clusters when fully black.
  toxicity: Elder leaves, stems, roots and raw or unripe berries are poisonous to people and animals; use only the flowers and cooked ripe berries.
  pollination: Elderberries crop better with two varieties.
