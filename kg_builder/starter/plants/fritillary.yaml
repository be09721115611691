name: fritillary
kind: plant
category: flower
scientific_name: Fritillaria meleagris
aliases: [snake's head fritillary, checkered lily]
facts:
  description: Snake's head fritillary is a spring bulb for damp grass, with chequered purple bells. White flowers are a common natural form and appear in most batches.
