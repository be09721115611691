name: pr 114
kind: crop
category: cereal
facts:
  description: {text: "PR 114 is a semi-dwarf Punjab paddy, about 102 cm tall, with extra-long, clear grain. The variety matures in about 145 days from sowing and yields around 27 quintals per acre.", conditions: [South Asia]}
  planting_time: {text: "In Punjab and Haryana, sow the PR 114 nursery in late May and transplant at 30–35 days, in the second half of June.", conditions: [South Asia]}
relations:
  is_a: [rice]
