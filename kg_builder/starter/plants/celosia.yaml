name: celosia
kind: plant
category: flower
scientific_name: Celosia argentea
aliases: [cockscomb, dragon's breath celosia]
facts:
  description: Celosia is a heat-loving annual with plumed or crested flowers, for full sun. Frost kills it and cold stunts it, so keep it indoors until nights stay above about 13 °C (55 °F).
  symptoms: Celosia wilts and rots at the base in cold, wet soil, and stays stunted if it was pot-bound. Plant it in warm soil and full sun, and let the surface dry. Cut faded plumes to bring side shoots.
  frost_tolerance: Celosia is frost tender, so sow or plant it out only after the last frost.
