name: Bonsmara
kind: livestock
category: ruminant
facts:
  description: The Bonsmara is a red South African beef breed made from Afrikaner, Hereford and Shorthorn cattle, combining heat tolerance with good growth.
relations:
  is_a: [cattle]
