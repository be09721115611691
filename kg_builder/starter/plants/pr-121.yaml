name: pr 121
kind: crop
category: cereal
facts:
  description: {text: "PR 121 is a short, stiff-strawed Punjab paddy, about 98 cm tall, that resists lodging and bacterial blight. The variety matures in about 140 days from sowing and yields around 30 quintals per acre.", conditions: [South Asia]}
  planting_time: {text: "In Punjab, sow the PR 121 nursery in late May and transplant 30–35-day-old seedlings in the second half of June, after the notified date.", conditions: [South Asia]}
relations:
  is_a: [rice]
