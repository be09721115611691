name: creeping jenny
kind: plant
category: herbaceous
scientific_name: Lysimachia nummularia
facts:
  description: Creeping Jenny is a trailing perennial for moist soil, hardy to about zone 4 and invasive in lawns and wetlands. Frost may bronze or brown new plants, but they regrow quickly.
  symptoms: Creeping Jenny browns and crisps in dry soil or hot afternoon sun, and the golden kind turns green in shade. Trim it and keep it moist. Leaves stripped overnight are usually sawfly larvae or slugs.
