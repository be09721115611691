name: pr 111
kind: crop
category: cereal
facts:
  description: {text: "PR 111 is an older, short, stiff-strawed Punjab paddy with long, slender grain. The variety matures in about 135 days from sowing and yields around 27 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [rice]
