name: pr 124
kind: crop
category: cereal
facts:
  description: {text: "PR 124 is a Punjab paddy with long, slender grain that matures in about 135 days from sowing and yields around 30 quintals per acre. Transplant seedlings at 25–30 days old.", conditions: [South Asia]}
relations:
  is_a: [rice]
