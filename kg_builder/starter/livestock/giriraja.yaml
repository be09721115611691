name: Giriraja
kind: livestock
category: poultry
facts:
  description: Giriraja is a large, coloured, dual-purpose backyard chicken bred in Bengaluru. Hens lay about 130–150 eggs a year, and the birds grow much faster than desi fowl.
relations:
  is_a: [chicken]
