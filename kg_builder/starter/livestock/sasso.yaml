name: Sasso
kind: livestock
category: poultry
facts:
  description: Sasso chickens are hardy, coloured, slower-growing hybrids kept across Africa for meat and eggs on free range. Well fed, they are ready for market at about three months.
relations:
  is_a: [chicken]
