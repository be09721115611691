name: lantana
kind: plant
category: shrub
scientific_name: Lantana camara
facts:
  description: Lantana is a heat-loving shrub with clusters of many-coloured flowers, and a serious weed in the tropics.
  family: Verbenaceae
  hardiness_zone: 9–11
  light: Lantana needs full sun.
  water: Established lantana stands drought.
  control: Dig out wild lantana with its root crown before it fruits, and pull the seedlings that follow.
  toxicity: Lantana leaves cause liver failure and sunburn in cattle, buffalo, sheep and goats, and the leaves and green berries can poison children and pets.
