name: black soldier fly
kind: livestock
category: insect
scientific_name: Hermetia illucens
aliases: [soldier fly, BSFL]
facts:
  description: The black soldier fly is a harmless, wasp-like fly whose flat, grey-brown grubs are common in compost.
  uses: Black soldier fly larvae turn food waste and manure into protein feed for poultry, pigs and fish.
  feed: Black soldier fly larvae eat moist fruit, vegetable and grain waste.
  temperature: Black soldier fly larvae grow best at about 27–30 °C.
