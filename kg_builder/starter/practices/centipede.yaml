name: centipede
kind: input
category: beneficial
scientific_name: Chilopoda
facts:
  description: Centipedes are fast predators with one pair of legs on each segment. Centipedes eat soil pests and do not harm plants, so leave them in beds, pots and compost. Large ones can bite.
