name: leyland cypress
kind: plant
category: tree
scientific_name: Cupressus × leylandii
synonyms: [Cupressocyparis leylandii]
aliases: [leylandii]
facts:
  description: Leyland cypress is a screening conifer that grows up to about 1 m a year.
  family: Cupressaceae
  hardiness_zone: 6–10
  height: 15–30 m if unpruned
  light: Leyland cypress needs full sun.
  pruning: Trim Leyland cypress once or twice a year within the green growth, as bare wood does not resprout.
  diseases: Leyland cypress gets cankers and root rot, above all when crowded or short of water.
