name: weeping fig
kind: plant
category: houseplant
scientific_name: Ficus benjamina
aliases: [ficus]
facts:
  description: Weeping fig is an indoor tree for bright light, watered when the top of the soil is dry.
  symptoms: A ficus drops its leaves after any move, draught or change in watering, and brown spots usually mean wet roots. A stripped plant releafs in a month or two if the twigs are green, so keep it in one bright place and water less meanwhile. Sticky leaves mean scale.
