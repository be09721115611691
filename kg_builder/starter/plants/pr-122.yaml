name: pr 122
kind: crop
category: cereal
facts:
  description: {text: "PR 122 is a Punjab paddy about 108 cm tall, with long, slender grain. The variety has a duration of about 147 days from sowing and yields around 31 quintals per acre; sow its nursery in late May.", conditions: [South Asia]}
relations:
  is_a: [rice]
