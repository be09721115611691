name: borage
kind: crop
category: herb
scientific_name: Borago officinalis
aliases: [borraja]
facts:
  description: Borage is a bristly annual with blue, star-shaped flowers that bees love.
  optimal_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1300 mm, credit: FAO EcoCrop}
  family: Boraginaceae
  sowing_depth: 1 cm
  germination_time: 5–14 days
  plant_spacing: 30–50 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 6–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–22 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–26 °C, credit: FAO EcoCrop}
  time_to_harvest: 50–70 days
  height: 0.5–0.9 m
  origin: Borage comes from the Mediterranean.
  uses: Borage is grown to draw bees, for its flowers as a garnish and for seed oil.
  planting_method:
    - Sow borage directly, as its taproot dislikes being moved.
    - To grow borage, sow direct in sun after frost, 45 cm apart. It flowers in about eight weeks, draws many bees and self-sows freely. Stake it if it flops.
  planting_time: Sow borage in spring around the last frost.
  light: Borage likes sun or light shade.
  toxicity: Borage contains alkaloids that harm the liver, so people should eat it only sparingly and pets not at all.
  lifespan: Borage is an annual that sows itself freely.
  varieties: Well-known kinds of borage include the common blue borage and the white Alba.
  water: Water borage whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Borage grows in most soils that drain well.
  fertilizer: Borage needs little feeding, and a thin layer of compost in spring is enough.
  pests: The main pests of borage are aphids and slugs.
  diseases: The main diseases of borage are powdery mildew and root rot.
  propagation: Propagate borage from seed.
  harvest: Harvest borage flowers as they open, and use them the same day.
  companions: Borage is a traditional companion for strawberries, tomatoes and squash, as it draws bees.
  pollination: Borage is pollinated by bees and other insects.
relations:
  companion_of: [tomato, strawberry, squash]
