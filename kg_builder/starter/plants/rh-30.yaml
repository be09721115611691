name: rh 30
kind: crop
category: oilseed
facts:
  description: {text: "RH 30 is a bold-seeded Haryana mustard (raya) for irrigated or rainfed land. Sow it in October; it matures in 130–140 days, resists shattering and yields about 8–9 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [mustard]
