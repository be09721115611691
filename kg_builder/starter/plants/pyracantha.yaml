name: pyracantha
kind: plant
category: shrub
scientific_name: Pyracantha
aliases: [firethorn]
facts:
  description: Pyracantha is a thorny evergreen with orange or red berries, for hedges and walls. Shorten new shoots in late summer to show the fruit. Blackened shoots are fire blight and should be cut out.
  pruning: Prune pyracantha in late summer, shortening new shoots to expose the berries, since it flowers on the previous year's wood. Black, scabby berries are scab, and scorched-looking shoots fire blight, which should be cut out.
