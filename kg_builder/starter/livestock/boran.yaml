name: Boran
kind: livestock
category: ruminant
facts:
  description: The Boran is a humped beef breed from southern Ethiopia and Kenya, known for fertility, good mothering and tolerance of heat, ticks and poor grazing.
relations:
  is_a: [cattle]
