name: timothy grass
kind: crop
category: forage
scientific_name: Phleum pratense
aliases: [timothy hay]
facts:
  description: Timothy is a cold-hardy perennial grass for moist soils, grown mainly for hay. High in fibre and modest in protein, it is the favourite hay for horses, rabbits and guinea pigs.
  frost_tolerance: Timothy grass is frost hardy once established.
