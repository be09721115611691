name: deutzia
kind: plant
category: shrub
scientific_name: Deutzia
facts:
  description: Deutzia is an easy deciduous shrub with white or pink flowers in late spring, for sun or light shade. Prune straight after flowering, cutting out a quarter of the oldest stems.
