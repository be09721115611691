name: barberry
kind: plant
category: shrub
scientific_name: Berberis
aliases: [berberis, japanese barberry]
facts:
  description: Barberries are tough, spiny shrubs; Japanese barberry is invasive in North America, and common barberry carries stem rust of wheat.
  family: Berberidaceae
  light: Barberries colour best in full sun.
  soil: Barberries grow in any well-drained soil.
  pruning: Prune barberry after flowering or in winter, wearing thick gloves.
