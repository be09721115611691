name: st john's wort
kind: plant
category: shrub
scientific_name: Hypericum
aliases: [hypericum]
facts:
  description: St John's worts are yellow-flowered shrubs and ground covers for sun or part shade, cut back in early spring. The wild herb makes grazing animals sensitive to sunlight and interferes with many medicines.
