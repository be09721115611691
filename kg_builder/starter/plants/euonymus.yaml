name: euonymus
kind: plant
category: shrub
scientific_name: Euonymus
aliases: [burning bush, wintercreeper, spindle tree]
facts:
  description: Euonymus are evergreen or deciduous shrubs; burning bush and wintercreeper are invasive in North America.
  family: Celastraceae
  light: Euonymus grows in sun or partial shade.
  pruning: Prune euonymus in late winter or spring.
  pests: Scale insects are the main pest of euonymus.
  toxicity: Euonymus fruit and leaves are poisonous to people, pets and livestock.
