name: pr 120
kind: crop
category: cereal
facts:
  description: {text: "PR 120 is an older semi-dwarf Punjab paddy, roughly 1 m in height, with long, slender grain. The variety matures in about 132 days from sowing.", conditions: [South Asia]}
relations:
  is_a: [rice]
