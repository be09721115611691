name: pbw 373
kind: crop
category: cereal
facts:
  description: {text: "PBW 373 is an older wheat for late sowing, in December, on irrigated land in north-west India. The variety yields about 16 quintals per acre and is now prone to yellow rust.", conditions: [South Asia]}
relations:
  is_a: [wheat]
