name: Cream Legbar
kind: livestock
category: poultry
facts:
  description: The Cream Legbar is an active, crested British chicken that lays about 180–230 blue eggs a year. Its chicks can be sexed by colour at hatching.
relations:
  is_a: [chicken]
