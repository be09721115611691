name: elm
kind: plant
category: tree
scientific_name: Ulmus
aliases: [elm tree, american elm, chinese elm, olmo]
facts:
  description: Elms are large shade trees with toothed leaves that are lopsided at the base.
  family: Ulmaceae
  varieties: Princeton, Valley Forge and Accolade elms resist Dutch elm disease.
  propagation: Elms are grown from fresh seed, cuttings or suckers.
  planting_time: Plant elms in autumn or early spring.
  optimal_ph: 5.5–8
  hardiness_zone: 3–9
  height: 12–35 m
  light: Elms like full sun.
  water: Water elms when young and in drought.
  soil: Elms grow in most drained soils.
  pruning: Prune elms only while dormant, as fresh cuts attract disease-carrying beetles.
  pests: Bark beetles, leaf beetles and scale insects attack elms.
  diseases: Dutch elm disease is the worst elm disease.
  origin: Elm comes from the temperate northern hemisphere.
  uses:
    - Elm is grown as a shade and street tree, and for tough timber.
    - Elm wood has an interlocked grain that resists splitting, and was used for wheel hubs, chair seats, coffins and water pipes. Elm lasts well when always wet, but is hard to split for firewood.
  planting_method: Choose an elm that resists Dutch elm disease, plant it in a wide hole with the root flare at soil level, then water well and mulch.
  plant_spacing: 10–20 m
  fertilizer: Established elm rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Elm is a tree that can live for centuries, unless Dutch elm disease kills it.
  symptoms:
    - Elm leaves browning and falling early are usually due to leaf miners, leaf beetles or leaf spot, which the tree survives. Whole branches wilting, with brown streaks under the bark, suggest Dutch elm disease, so call an arborist promptly.
    - Black bark on an elm, with a sticky grey film on everything beneath, is sooty mould growing on honeydew from elm scale or aphids. The mould washes off with soapy water. Water the tree in drought, and ask an arborist about dormant oil or a systemic treatment.
  toxicity: Elm leaves are not poisonous, and were traditionally cut as fodder for cattle and sheep.
  reproduction: Elms have small, wind-pollinated flowers before the leaves, and flat, round, papery seeds that are dispersed by wind. Many also spread by root suckers.
