name: asd 16
kind: crop
category: cereal
aliases: [ambai 16]
facts:
  description: {text: "ASD 16 (Ambai 16) is a Tamil Nadu paddy of 110–115 days with short, bold white grain, popular in the southern districts. The variety yields about 5.5 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
