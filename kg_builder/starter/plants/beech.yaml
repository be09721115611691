name: beech
kind: plant
category: tree
scientific_name: Fagus
aliases: [beech tree, copper beech, purple beech]
facts:
  description: Beeches are large deciduous trees with smooth, grey bark and shallow roots.
  family: Fagaceae
  height: 15–35 m
  light: Beech grows in sun or shade.
  soil: Beech needs well-drained soil and suffers from compaction and waterlogging.
  pruning: Trim beech hedges in late summer.
