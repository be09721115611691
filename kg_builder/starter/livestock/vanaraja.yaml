name: Vanaraja
kind: livestock
category: poultry
facts:
  description: Vanaraja is a multicoloured dual-purpose chicken bred in Hyderabad for village backyards. Hens lay about 110–150 eggs a year. Brood and vaccinate the chicks for six weeks, then let them forage with some grain.
relations:
  is_a: [chicken]
