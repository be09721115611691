name: adt 45
kind: crop
category: cereal
facts:
  description: {text: "ADT 45 is a Tamil Nadu paddy of about 110 days with medium-slender white grain, for the kuruvai, sornavari and navarai seasons. Plant it at 15 × 10 cm; it yields about 5–6 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
