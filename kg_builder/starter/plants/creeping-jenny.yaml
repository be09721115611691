name: creeping jenny
kind: plant
category: herbaceous
scientific_name: Lysimachia nummularia
facts:
  description: Creeping Jenny is a trailing perennial for moist soil, hardy to about zone 4 and invasive in lawns and wetlands. Frost may bronze or brown new plants, but they regrow quickly.
