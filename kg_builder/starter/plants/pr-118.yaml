name: pr 118
kind: crop
category: cereal
facts:
  description: {text: "PR 118 is an older, long-duration Punjab paddy, a little over 1 m tall, that matures in about 158 days from sowing and yields around 29 quintals per acre.", conditions: [South Asia]}
  fertilizer: {text: "To improve growth in PR 118 paddy, give about 90 kg urea per acre in three splits by six weeks after transplanting, keep the water shallow and remove weeds. Stunted plants with rusty leaves need zinc sulphate, about 25 kg per acre; yellow new leaves need 1% ferrous sulphate sprays.", conditions: [South Asia]}
relations:
  is_a: [rice]
