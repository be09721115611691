name: winterberry
kind: plant
category: shrub
scientific_name: Ilex verticillata
facts:
  description: Winterberry is a deciduous holly for moist or wet, acid soil. Only females bear the red berries, and they need a male that flowers at the same time nearby.
  symptoms: A winterberry with no berries is either male or a female with no male flowering at the same time within about 15 m. One matching male serves five or more females. Yellow leaves suggest alkaline soil.
