name: Bambara groundnut
kind: crop
category: legume
scientific_name: Vigna subterranea
aliases: [nyimo, roundnut, Bambara nut, jugo bean]
facts:
  description: The Bambara groundnut is a drought-hardy African legume that ripens round pods at or below the soil surface. The seeds are boiled fresh or dried.
  planting_method: To grow Bambara groundnuts, sow 3–5 cm deep at about 45 × 15–20 cm in loose, sandy soil early in the rains. Give no nitrogen, weed early, earth up at flowering and lift at four to five months, when the leaves yellow.
