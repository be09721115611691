name: Kalahari Red
kind: livestock
category: ruminant
facts:
  description: The Kalahari Red is a large, red South African meat goat, hardy in sun and dry bush, whose does mother well and often bear twins.
relations:
  is_a: [goat]
