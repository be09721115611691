name: hawthorn
kind: plant
category: tree
scientific_name: Crataegus
aliases: [hawthorn tree]
facts:
  description: Hawthorns are small, thorny trees with spring blossom and red fruit, much used for hedges.
  family: Rosaceae
  hardiness_zone: 4–8 for most kinds
  height: 4–10 m
  light: Hawthorns flower best in full sun.
  pruning: Prune hawthorn in winter, outside the birds' nesting season.
  diseases:
    - Hawthorns get rust, fire blight and leaf spot.
    - Orange spots on hawthorn leaves, and spiky orange growths on its fruit or twigs, are rusts that spread from junipers. An established tree needs no treatment, and spraying after the spots show does nothing. Prune out swollen twigs.
  origin: Hawthorn comes from Europe, Asia and North America.
  uses: Hawthorn is grown for thorny hedges, spring blossom and berries for birds.
  varieties: Well-known kinds of hawthorn include common and Washington hawthorn, Paul's Scarlet and Winter King.
  planting_method: Plant hawthorn in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant hawthorn in autumn or early spring, when the ground is neither frozen nor waterlogged.
  spacing: Space hawthorn 30–45 cm apart for a hedge, or 5–8 m as trees.
  water: Water hawthorn deeply once a week in dry weather for its first two years, and after that in long droughts.
  soil: Hawthorn grows in most soils that drain well.
  fertilizer: Established hawthorn rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Hawthorn is a tree that can live for over a century.
  pests: The main pests of hawthorn are aphids, caterpillars and lace bugs.
  propagation: Propagate hawthorn from seed, which may take 18 months to sprout, or by grafting.
  symptoms: A hawthorn with bare branches and brown shoot tips may have fire blight, which leaves hooked, scorched shoots, or leaf blight or rust, which spot the leaves. Cut dead shoots well back into healthy wood in dry weather, disinfecting tools, and rake up leaves.
  toxicity: Hawthorn is safe for horses, cattle, sheep and goats to browse, which with its thorns makes it a classic stock hedge.
  frost_tolerance: Hawthorn is frost hardy once established.
