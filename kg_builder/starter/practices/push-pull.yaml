name: push-pull
kind: practice
category: crop protection
aliases: [push pull farming, push-pull technology]
facts:
  description: {text: "Push-pull is growing desmodium between rows of maize or sorghum, with a border of napier or brachiaria grass. The system cuts stem borer, fall armyworm and striga damage, adds nitrogen and gives fodder.", conditions: [Africa]}
  planting_method: {text: "To set up a push-pull plot, plant three rows of napier or brachiaria around a field up to 50 × 50 m. Drill desmodium shallowly between the maize rows with the rains and weed it carefully in the first season. Trim it before each new maize crop.", conditions: [Africa]}
