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
