name: Kiko goat
kind: livestock
category: ruminant
facts:
  description: The Kiko is a New Zealand meat goat bred from feral stock for hardiness, sound feet and tolerance of worms in damp climates.
relations:
  is_a: [goat]
