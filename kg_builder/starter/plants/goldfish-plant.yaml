name: goldfish plant
kind: plant
category: houseplant
scientific_name: Nematanthus
facts:
  description: Goldfish plant is a trailing houseplant with pouched orange flowers. Give it bright, indirect light and a snug pot, and pinch the tips. Leaf drop follows cold or wet soil.
