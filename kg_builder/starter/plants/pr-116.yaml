name: pr 116
kind: crop
category: cereal
facts:
  description: {text: "PR 116 is an older semi-dwarf Punjab paddy with long, slender grain that matures in about 144 days from sowing and yields around 28 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [rice]
