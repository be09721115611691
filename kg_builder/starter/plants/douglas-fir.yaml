name: douglas fir
kind: plant
category: tree
scientific_name: Pseudotsuga menziesii
aliases: [doug fir]
facts:
  description:
    - Douglas fir is a very tall conifer of western North America, grown for timber and Christmas trees, and is not a true fir.
    - "Douglas fir is not a true fir: its cones hang down and have three-pointed bracts, like a mouse's tail and hind legs, between the scales. It is the state tree of Oregon."
  family: Pinaceae
  light: Douglas fir grows best in full sun.
  soil: Douglas fir needs moist, well-drained, acid to neutral soil.
  diseases: Douglas fir gets needle casts and root rots.
  origin: Douglas fir comes from western North America.
  uses: Douglas fir is grown for timber and Christmas trees.
  varieties: Well-known kinds of Douglas fir include the coastal form and the hardier Rocky Mountain form.
  planting_method: Plant Douglas fir in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant Douglas fir in autumn or early spring, when the ground is neither frozen nor waterlogged.
  water: Water Douglas fir deeply once a week in dry weather for its first two years, and after that in long droughts.
  optimal_ph: 5–6.5
  frost_tolerance: Douglas fir is frost hardy.
  fertilizer: Established Douglas fir rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  height: 20–60 m, and more in old forests
  lifespan: Douglas fir is an evergreen tree that can live for over 500 years.
  pests: The main pests of Douglas fir are adelgids, tussock moth and bark beetles.
  propagation: Propagate Douglas fir from chilled seed.
  pruning: Prune Douglas fir only to remove dead wood or a second leader.
  symptoms: Douglas firs dying from the top or branch by branch are usually suffering from drought and heat, followed by cankers and beetles. Water deeply each month in dry summers, and protect the roots. Thin, yellowing needles low down suggest needle cast.
