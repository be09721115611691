name: Easter Egger
kind: livestock
category: poultry
facts:
  description: An Easter Egger is a crossbred chicken carrying the blue-egg gene, often with a beard and pea comb. Each hen lays one colour for life, blue, green or sometimes brown, about 200 eggs a year. They are hardy and friendly.
relations:
  is_a: [chicken]
