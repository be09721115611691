name: dbw 17
kind: crop
category: cereal
facts:
  description: {text: "DBW 17 is an older dwarf bread wheat for timely sown, irrigated land in north-west India, yielding about 20 quintals per acre. The variety is now prone to yellow rust.", conditions: [South Asia]}
relations:
  is_a: [wheat]
