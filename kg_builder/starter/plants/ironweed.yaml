name: ironweed
kind: plant
category: herbaceous
scientific_name: Vernonia
facts:
  description: Ironweed is a tall North American perennial with purple late-summer flowers that feed butterflies. Grow it in sun and moist soil. Deer and cattle avoid its bitter leaves, so it spreads in overgrazed pasture.
