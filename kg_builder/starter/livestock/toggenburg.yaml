name: Toggenburg
kind: livestock
category: ruminant
facts:
  description: The Toggenburg is a brown Swiss dairy goat with white face stripes that gives about 2–4 litres a day. It does best in cool climates and tropical highlands.
relations:
  is_a: [goat]
