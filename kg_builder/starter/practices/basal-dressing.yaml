name: basal dressing
kind: practice
category: crop care
aliases: [basal fertiliser, basal fertilizer, basal dose]
facts:
  description: "Basal dressing is the fertiliser given at or just before planting: all the phosphorus, most of the potash and a little nitrogen. Place it about 5 cm beside and below the seed, never touching it."
