name: adt 36
kind: crop
category: cereal
facts:
  description: {text: "ADT 36 is a Tamil Nadu paddy of about 110 days with medium white grain, for the kuruvai, sornavari and navarai seasons. Transplant it at 15 × 10 cm.", conditions: [South Asia]}
relations:
  is_a: [rice]
