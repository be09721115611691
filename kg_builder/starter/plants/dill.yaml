name: dill
kind: crop
category: herb
scientific_name: Anethum graveolens
aliases: [suva, sowa, shepu, eneldo, 莳萝]
facts:
  description: Dill is a feathery annual herb with flat, yellow flower heads.
  family: Apiaceae
  sowing_depth: 0.5–1 cm
  germination_time: 7–21 days
  plant_spacing: 15–30 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–18 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–26 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 40–60 days for leaves
    - 90–120 days for seed
  height: 0.6–1.2 m
  origin: Dill comes from the Mediterranean and western Asia.
  uses: Dill leaves and seeds flavour pickles, fish and potatoes.
  planting_method: Sow dill directly every few weeks, as transplanting makes it bolt.
  planting_time: Sow dill from spring to midsummer, or in rabi.
  light: Dill needs full sun.
  water: Water dill when the top 2–3 cm of soil is dry.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1700 mm, credit: FAO EcoCrop}
  frost_tolerance: Dill stands light frost.
  harvest: Snip dill leaves before flowering, and cut seed heads as they turn brown.
  pests: The main pests of dill are aphids and swallowtail caterpillars.
  lifespan: Dill is an annual that readily sows itself.
  container: Grow dill in a pot at least 30 cm deep.
relations:
  companion_of: [cabbage, cucumber]
