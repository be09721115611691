name: borage
kind: crop
category: herb
scientific_name: Borago officinalis
aliases: [starflower, borraja]
facts:
  description: Borage is a bristly annual with blue, star-shaped flowers that bees love.
  family: Boraginaceae
  sowing_depth: 1 cm
  germination_time: 5–14 days
  plant_spacing: 30–50 cm
  optimal_ph: 6–7.5
  optimal_temperature: 15–25 °C
  time_to_harvest: 50–70 days
  height: 0.5–0.9 m
  origin: Borage comes from the Mediterranean.
  uses: Borage is grown to draw bees, for its flowers as a garnish and for seed oil.
  planting_method: Sow borage directly, as its taproot dislikes being moved.
  planting_time: Sow borage in spring around the last frost.
  light: Borage likes sun or light shade.
  toxicity: Borage contains alkaloids that harm the liver, so people should eat it only sparingly and pets not at all.
  lifespan: Borage is an annual that sows itself freely.
relations:
  companion_of: [tomato, strawberry, squash]
