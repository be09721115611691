name: american sycamore
kind: plant
category: tree
scientific_name: Platanus occidentalis
aliases: [sycamore, sycamore tree, buttonwood]
facts:
  description: The American sycamore is a very large deciduous tree with peeling, mottled bark; the British sycamore is an unrelated maple.
  family: Platanaceae
  hardiness_zone: 4–9
  height: 22–40 m
  light: American sycamore needs full sun.
  soil: American sycamore likes deep, moist soil and stands flooding.
  diseases: Anthracnose often strips sycamore leaves in cool, wet springs, but the tree usually leafs out again.
