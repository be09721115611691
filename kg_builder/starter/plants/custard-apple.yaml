name: custard apple
kind: crop
category: fruit
scientific_name: Annona squamosa
aliases: [sugar apple, sweetsop, sitaphal, sharifa, सीताफल, sitapal]
facts:
  description: Custard apple is a small tropical American tree with knobbly fruit and sweet, creamy pulp.
  family: Annonaceae
  varieties: Balanagar and the hybrid Arka Sahan are popular custard apples.
  propagation: Custard apple is grown from seed or by grafting.
  planting_time: Plant custard apple at the start of the rains.
  plant_spacing: 4–6 m
  optimal_ph: {text: 7–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 23–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 11–41 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–11
  time_to_bearing: 2–4 years
  height: 3–6 m
  light: Custard apple needs full sun.
  water: Custard apple stands drought, but watering as the fruit swells improves its size.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 570–4000 mm, credit: FAO EcoCrop}
  soil: Custard apple grows in poor, stony soil if it drains well.
  pruning: Prune custard apple lightly before new growth starts.
  harvest: Pick custard apples firm, when the grooves between the segments turn cream.
  pests: Mealybug is the main custard apple pest.
  toxicity: Custard apple pulp is edible, but the seeds are poisonous and their powder can injure the eyes.
  pollination: Hand pollination in the early morning improves custard apple fruit set.
