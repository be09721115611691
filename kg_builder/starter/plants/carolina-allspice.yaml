name: carolina allspice
kind: plant
category: shrub
scientific_name: Calycanthus floridus
aliases: [sweetshrub]
facts:
  description: Carolina allspice is a suckering shrub with fruity-scented maroon flowers, for sun or shade and moist soil. Prune after flowering. The seeds are poisonous and it is not the kitchen spice.
