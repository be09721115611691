name: hd 2851
kind: crop
category: cereal
aliases: [wheat 2851]
facts:
  description: {text: "HD 2851 (Pusa Vishesh) is a short, fairly early bread wheat for irrigated land, popular in Haryana. Sow it in November and watch for yellow rust.", conditions: [South Asia]}
relations:
  is_a: [wheat]
