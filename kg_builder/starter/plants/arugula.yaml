name: arugula
kind: crop
category: vegetable
scientific_name: Eruca vesicaria
synonyms: [Eruca sativa]
aliases: [salad rocket, roquette, rucola, taramira, rúcula, garden rocket]
facts:
  description: Arugula is a quick, cool-season salad plant with peppery leaves.
  family: Brassicaceae
  sowing_depth: 0.5–1 cm
  germination_time: 4–8 days
  plant_spacing: 8–15 cm
  row_spacing: 20–30 cm
  optimal_ph: 6–7
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–29 °C, credit: FAO EcoCrop}
  time_to_harvest: 20–45 days
  height: 0.2–0.6 m
  origin: Arugula comes from the Mediterranean.
  uses: Arugula leaves and flowers are eaten in salads, and in India the seed is pressed for taramira oil.
  planting_method: Sow arugula directly every two to three weeks.
  planting_time: Sow arugula in early spring and autumn, as it bolts in heat.
  light: Arugula grows in sun or part shade.
  water: Keep arugula moist, as drought makes it bitter.
  optimal_rainfall: {text: 500–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1100 mm, credit: FAO EcoCrop}
  frost_tolerance: Arugula stands light frost.
  harvest: Pick arugula leaves at 5–10 cm long and let the centre regrow.
  pests: Flea beetles are the main pest of arugula.
  container: Arugula grows well in pots 15 cm deep.
