name: fir
kind: plant
category: tree
scientific_name: Abies
aliases: [fir tree, fraser fir, balsam fir, noble fir, abeto]
facts:
  description: Firs are evergreen conifers of cool, moist climates, with soft, flat needles and upright cones.
  family: Pinaceae
  uses: Firs are grown for Christmas trees, timber and ornament.
  propagation: Firs are grown from moist-chilled seed.
  planting_time: Plant firs in spring or early autumn.
  optimal_ph: 5–6.5
  hardiness_zone: 3–7
  height: 10–60 m
  light: Firs like full sun and tolerate shade when young.
  water: Water firs in dry spells, as they dislike heat and drought.
  soil: Firs need moist, well-drained, acid soil.
  pruning: Firs need little pruning beyond removing dead branches and a second leader.
  pests:
    - Adelgids, aphids, mites and bark beetles attack firs.
    - Rows of tiny black eggs on the needles of a cut Christmas tree are usually aphid eggs. The insects may hatch indoors but do not bite, harm houseplants or survive long. Vacuum up any that appear, and do not spray the tree, as aerosols are flammable.
  diseases: Firs get Phytophthora root rot and needle cast.
  origin:
    - Fir comes from the mountains and cool forests of the northern hemisphere.
    - Oregon and North Carolina grow the most Christmas trees in the United States, chiefly noble and Douglas fir in Oregon and Fraser fir in North Carolina. A 2 m tree takes about 7–10 years.
  varieties: Well-known kinds of fir include balsam, Fraser, Nordmann, noble and Korean fir.
  planting_method: Plant fir in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  plant_spacing: 4–8 m, or about 2 m for Christmas trees
  fertilizer: Established fir rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Fir is an evergreen tree that can live for a century or more.
  symptoms: Firs brown from drought, heat or root rot in wet clay, and brown branches do not regrow. Shedding old inner needles in autumn is normal. Twisted, sticky new needles are twig aphids, and white wool on the bark adelgids.
  frost_tolerance: Fir is frost hardy once established.
  reproduction: Fir trees are wind-pollinated. Their cones stand upright and fall apart on the branch to release winged seeds, so whole fir cones are rarely found on the ground.
