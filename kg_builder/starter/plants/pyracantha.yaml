name: pyracantha
kind: plant
category: shrub
scientific_name: Pyracantha
aliases: [firethorn]
facts:
  description: Pyracantha is a thorny evergreen with orange or red berries, for hedges and walls. Shorten new shoots in late summer to show the fruit. Blackened shoots are fire blight and should be cut out.
