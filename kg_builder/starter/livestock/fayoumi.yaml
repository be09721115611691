name: Fayoumi
kind: livestock
category: poultry
facts:
  description: The Fayoumi is a small, flighty Egyptian chicken that stands heat, resists disease and forages well. It starts laying small, pale eggs at about four and a half months.
relations:
  is_a: [chicken]
