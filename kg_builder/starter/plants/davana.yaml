name: davana
kind: crop
category: herb
scientific_name: Artemisia pallens
aliases: [marikolunthu, davanam]
facts:
  description: Davana is an aromatic annual of south India, used in garlands and distilled for oil.
  planting_method: {text: "To grow davana in south India, sow a nursery in November and transplant at five weeks, 15 × 8 cm apart. Irrigate lightly and often, and cut at flowering in February–March.", conditions: [South Asia]}
