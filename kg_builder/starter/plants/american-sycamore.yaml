name: american sycamore
kind: plant
category: tree
scientific_name: Platanus occidentalis
aliases: [sycamore, sycamore tree, buttonwood]
facts:
  description:
    - The American sycamore is a very large deciduous tree with peeling, mottled bark; the British sycamore is an unrelated maple.
    - Sycamore and plane seed balls break up in late winter and spring, shedding tan fluff. Some years bring a far heavier crop than others, which is normal and not a sign that the tree is dying. The hairs can irritate eyes and throat.
  family: Platanaceae
  hardiness_zone: 4–9
  height: 22–40 m
  light: American sycamore needs full sun.
  soil: American sycamore likes deep, moist soil and stands flooding.
  diseases: Anthracnose often strips sycamore leaves in cool, wet springs, but the tree usually leafs out again.
  origin: American sycamore comes from eastern North America.
  uses: American sycamore is grown as a large shade tree and for timber.
  planting_method: Plant American sycamore in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant American sycamore in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 15–20 m
  water: Water American sycamore deeply once a week in dry weather for its first two years, and after that in long droughts.
  fertilizer: Established American sycamore rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: American sycamore is a tree that can live for 200 years or more.
  pests: The main pests of American sycamore are sycamore lace bug, aphids and scale insects.
  propagation: Propagate American sycamore from seed or hardwood cuttings.
  pruning: Prune American sycamore while dormant, to keep one leader and remove dead wood.
  symptoms: Brown leaves and dead twigs on a sycamore or plane tree after a cool, wet spring are anthracnose. The tree usually grows a fresh set of leaves by midsummer and needs no spray. Rake up debris and water in drought. Flaking bark is normal.
