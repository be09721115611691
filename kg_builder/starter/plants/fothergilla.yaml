name: fothergilla
kind: plant
category: shrub
scientific_name: Fothergilla
facts:
  description: Fothergilla is a slow, trouble-free shrub with white bottlebrush flowers in spring and fiery autumn leaves. Grow it in moist, acid soil in sun or part shade. Little pruning is needed.
