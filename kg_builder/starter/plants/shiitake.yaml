name: shiitake
kind: crop
category: mushroom
scientific_name: Lentinula edodes
facts:
  description: Shiitake is a wood-rotting mushroom that suits cool hill climates.
  planting_method: To grow shiitake, spawn sterilised hardwood sawdust and bran in bags and incubate at 22–25 °C for two to three months until brown. Soak the blocks in cold water, then fruit them at 12–20 °C. Spawned oak logs take 6–18 months but crop for years.
