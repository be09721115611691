name: Noiler
kind: livestock
category: poultry
facts:
  description: The Noiler is a hardy Nigerian dual-purpose hybrid chicken for backyards. Cocks are ready for the table at three to four months, and hens start laying at about five.
relations:
  is_a: [chicken]
