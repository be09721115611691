name: skimmia
kind: plant
category: shrub
scientific_name: Skimmia japonica
facts:
  description: Skimmia is a compact evergreen for shade and pots. Yellow leaves usually mean too much sun, or dry or limy soil. Female plants need a male nearby to make berries, which should not be eaten.
  shade_tolerance: Skimmia tolerates shade, and suits a spot that gets only a few hours of sun.
