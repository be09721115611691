name: brachiaria
kind: crop
category: forage
scientific_name: Urochloa
aliases: [Mulato grass, signal grass]
facts:
  description: Brachiaria is a leafy perennial tropical grass that stands drought and poor soil. Grow it from seed or splits, and cut it every 6–8 weeks for cattle. Some kinds cause liver damage and sunburn in sheep and goats.
  seed_rate: 6–10 kg/ha
