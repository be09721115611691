name: fatsia
kind: plant
category: shrub
scientific_name: Fatsia japonica
aliases: [japanese aralia]
facts:
  description: Fatsia is an evergreen shrub with large, glossy, hand-shaped leaves, for sheltered shade.
  symptoms: Ragged, brown-edged holes in fatsia leaves are usually capsid bug or caterpillar damage done while the leaves were tiny. Blackened new growth is frost, and yellowing is too much sun. Remove the worst leaves and any webbed caterpillars.
  pruning: Cut leggy fatsia stems back in late spring, even to near the ground, and they resprout. Frost-blackened tips can be removed at the same time.
  shade_tolerance: Fatsia tolerates shade, and suits a spot that gets only a few hours of sun.
