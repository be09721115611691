name: spirea
kind: plant
category: shrub
scientific_name: Spiraea
aliases: [spiraea, bridal wreath]
facts:
  description: Spireas are hardy, twiggy deciduous shrubs with clusters of white or pink flowers.
  family: Rosaceae
  hardiness_zone: 4–8
  height: 0.5–2.5 m
  light: Spireas flower best in full sun.
  pruning: Prune spring-flowering spireas just after they bloom, and summer-flowering ones in late winter.
