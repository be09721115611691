name: broom grass
kind: crop
category: fibre
scientific_name: Thysanolaena latifolia
aliases: [tiger grass, phool jhadu]
facts:
  description: Broom grass is a perennial hill grass whose flower heads are made into brooms.
  planting_method: {text: "To grow broom grass in north-east India, plant rooted slips 2–2.5 m apart on slopes in April–June and weed in the first year. Cut the panicles in January–March and sun-dry them; clumps yield well for about five years.", conditions: [South Asia]}
