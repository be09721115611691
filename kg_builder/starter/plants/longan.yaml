name: longan
kind: crop
category: fruit
scientific_name: Dimocarpus longan
facts:
  description: Longan is a subtropical relative of the lychee with small, tan, sweet fruit, grown mainly in China and Thailand. Air-layered trees bear in 3–4 years and need a cool, dry winter to flower.
