name: stevia
kind: crop
category: herb
scientific_name: Stevia rebaudiana
aliases: [sweetleaf, meethi tulsi, estevia, 甜叶菊]
facts:
  description: Stevia is a tender perennial herb with intensely sweet leaves.
  family: Asteraceae
  plant_spacing: 25–45 cm
  row_spacing: 45–60 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–43 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–120 days from planting
  height: 0.4–0.8 m
  hardiness_zone: 9–11
  origin: Stevia comes from Paraguay and Brazil.
  uses: Stevia leaves are used as a calorie-free sweetener.
  planting_method: Grow stevia from cuttings, as its seed sprouts poorly, and plant out after frost.
  light: Stevia likes full sun, with afternoon shade in great heat.
  water: Water stevia lightly and often, as it dislikes both drought and soggy soil.
  optimal_rainfall: {text: 1000–1400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1800 mm, credit: FAO EcoCrop}
  frost_tolerance: Stevia is killed by hard frost.
  pruning: Pinch stevia tips every few weeks to keep it bushy.
  harvest: Cut stevia just before it flowers, when it is sweetest, and dry the leaves.
