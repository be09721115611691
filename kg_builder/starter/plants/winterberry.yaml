name: winterberry
kind: plant
category: shrub
scientific_name: Ilex verticillata
facts:
  description: Winterberry is a deciduous holly for moist or wet, acid soil. Only females bear the red berries, and they need a male that flowers at the same time nearby.
