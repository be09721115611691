name: pr 115
kind: crop
category: cereal
facts:
  description: {text: "PR 115 is an older, early Punjab paddy that matures in about 125 days from sowing and yields around 25 quintals per acre. The variety suits late planting and fields wanted for potato or peas.", conditions: [South Asia]}
relations:
  is_a: [rice]
