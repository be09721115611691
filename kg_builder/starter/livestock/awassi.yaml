name: Awassi
kind: livestock
category: ruminant
facts:
  description: The Awassi is a fat-tailed Middle Eastern sheep, hardy in heat and drought, kept for milk, meat and carpet wool.
relations:
  is_a: [sheep]
