name: rambutan
kind: crop
category: fruit
scientific_name: Nephelium lappaceum
facts:
  description: Rambutan is a tree of the humid tropics with hairy red or yellow fruit related to litchi.
  planting_method: To grow rambutan, plant budded trees 8–10 m apart in sunny, drained soil, since many seedlings are male. Irrigate in dry months, prune after harvest and net the fruit. Bearing starts in about three years.
  frost_tolerance: Rambutan is frost tender, so protect it or bring it under cover where winters freeze.
  origin: Rambutan is native to Malaysia and Indonesia, and Indonesia and Thailand are the leading producers. The name comes from rambut, the Malay word for hair.
  uses: The edible part of a rambutan is the sweet, translucent white flesh round the seed. The rind and raw seed are discarded.
