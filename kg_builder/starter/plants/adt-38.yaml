name: adt 38
kind: crop
category: cereal
facts:
  description: {text: "ADT 38 is a Tamil Nadu paddy of 130–135 days with long, slender grain, for late samba and thaladi. Transplant it at 20 × 10 cm; it yields about 6 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
