name: pbw 502
kind: crop
category: cereal
facts:
  description: {text: "PBW 502 is an older bread wheat for timely sown, irrigated land in north-west India, yielding about 19–20 quintals per acre. The variety is now prone to yellow rust.", conditions: [South Asia]}
relations:
  is_a: [wheat]
