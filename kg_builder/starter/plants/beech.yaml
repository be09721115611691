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
  origin: Beech comes from Europe, eastern North America and East Asia.
  uses:
    - Beech is grown for shade, hedges and timber.
    - Beech wood is hard and even-grained and bends well when steamed. The timber is used for chairs, floors, utensils and firewood, but rots quickly outdoors.
  varieties: Well-known kinds of beech include European, American, copper and weeping beech.
  planting_method: Plant beech in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant beech in autumn or early spring, when the ground is neither frozen nor waterlogged.
  spacing: Space beech 30–60 cm apart for a hedge, or 12 m or more as trees.
  water: Water beech deeply once a week in dry weather for its first two years, and after that in long droughts.
  frost_tolerance: Beech is frost hardy.
  fertilizer: Established beech rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Beech is a tree that can live for 200–300 years.
  pests: The main pests of beech are woolly beech aphid and beech scale.
  diseases: The main diseases of beech are beech bark disease, beech leaf disease and root rots.
  propagation: Propagate beech from seed sown in autumn, or by grafting for named kinds.
  symptoms: Dark bands between the veins of beech leaves, with leathery curling and dead buds, are beech leaf disease; ask an arborist about treatment and water in drought. White fluff under the leaves is woolly aphid and is minor. Hedges naturally keep brown leaves all winter.
  reproduction: Beech trees are wind-pollinated and bear three-sided nuts, called mast, in prickly husks. Squirrels, mice and jays disperse the nuts by burying them.
