name: pusa basmati 1121
kind: crop
category: cereal
aliases: [pb 1121, pusa 1121, basmati 1121, paddy 1121]
facts:
  description: {text: "Pusa Basmati 1121 is a scented rice with extra-long grain, about 120 cm tall. The variety matures in 140–145 days from sowing and yields about 14–20 quintals per acre.", conditions: [South Asia]}
  planting_time: {text: "In Punjab and Haryana, sow the Pusa Basmati 1121 nursery in the first half of June, with 5–8 kg of seed per acre, and transplant in the first half of July at 25–30 days old.", conditions: [South Asia]}
  fertilizer: {text: "Give Pusa Basmati 1121 only about 35–50 kg urea per acre, half at three weeks and half at six weeks after transplanting. More makes it tall and liable to lodge. Skip the urea after a good green manure.", conditions: [South Asia]}
  diseases: {text: "Pusa Basmati 1121 is very prone to foot rot (bakanae or jhanda rog), in which plants grow tall and pale and then die. Treat the seed and seedling roots with Trichoderma or a labelled fungicide, following the label, and pull out sick plants. Watch for neck blast at heading too.", conditions: [South Asia]}
relations:
  is_a: [basmati rice]
