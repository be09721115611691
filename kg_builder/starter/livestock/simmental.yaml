name: Simmental
kind: livestock
category: ruminant
aliases: [Fleckvieh]
facts:
  description: The Simmental or Fleckvieh is a large, red and white, white-faced breed from the Alps, kept for both milk and fast-growing beef. It needs good feeding.
relations:
  is_a: [cattle]
