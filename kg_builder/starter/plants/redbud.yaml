name: redbud
kind: plant
category: tree
scientific_name: Cercis canadensis
aliases: [eastern redbud, redbud tree]
facts:
  description: Redbud is a small North American tree with heart-shaped leaves and pink blossom.
  family: Fabaceae
  flowering: Redbuds flower on bare branches in early to mid spring.
  propagation: Redbud seed needs nicking and moist chilling, and named kinds are grafted.
  planting_time: Plant redbuds young, in spring or autumn.
  optimal_ph: 6–7.5
  hardiness_zone: 4–9
  height: 6–9 m
  spread: 7–10 m
  light: Redbuds grow in sun or partial shade.
  water: Water redbuds when young and in drought.
  soil: Redbuds grow in most well-drained soils.
  pruning: Prune redbuds just after flowering.
  pests: Scale insects, borers and caterpillars attack redbuds.
  diseases: Canker and verticillium wilt are the main redbud diseases.
  origin: Redbud comes from North America, with related species in southern Europe and Asia.
  uses: Redbud is grown for its pink spring flowers.
  varieties: Well-known kinds of redbud include Forest Pansy, Oklahoma, Ruby Falls and The Rising Sun.
  planting_method:
    - Plant redbud in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow a redbud, plant a small tree in spring in well-drained soil, in sun or light shade, and water it in dry spells. Remove narrow forks while it is young, as they split. Flowers sprouting straight from the trunk are normal.
  plant_spacing: 5–8 m
  fertilizer: Established redbud rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Redbud is a fairly short-lived tree, often lasting 20–50 years.
  symptoms:
    - A redbud that fails to bud or has dying branches may have winter injury, canker or verticillium wilt. Scratch the twigs, wait until early summer and cut dead wood back to healthy tissue. Water in drought. Redbuds are short-lived, often 20–30 years.
    - Spots and brown edges on redbud leaves late in a hot or wet summer are leaf spot and scorch, and do no lasting harm. Water young trees weekly and rake up in autumn. Neat round notches are leafcutter bees, and flaking, orange-tinged bark is normal on older trunks.
