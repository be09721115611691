name: pr 128
kind: crop
category: cereal
facts:
  description: {text: "PR 128 is a Punjab paddy with long, slender, clear grain, an improved form of PAU 201. The variety matures about 111 days after transplanting and yields around 30 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [rice]
