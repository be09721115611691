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
