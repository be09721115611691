name: Limousin
kind: livestock
category: ruminant
facts:
  description: The Limousin is a golden-red French beef breed with heavy muscle and a lean, high-yielding carcass, much used for crossing.
relations:
  is_a: [cattle]
