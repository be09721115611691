name: spruce
kind: plant
category: tree
scientific_name: Picea
aliases: [spruce tree, blue spruce, norway spruce, alberta spruce]
facts:
  description: Spruces are conical evergreens of cool climates, with sharp single needles and hanging cones.
  family: Pinaceae
  propagation: Spruces are grown from seed, and named kinds by grafting or cuttings.
  planting_time: Plant spruces in spring or early autumn.
  optimal_ph: 5–7
  hardiness_zone: 2–7
  height: 15–50 m, and less for dwarf kinds
  spread: 3–9 m
  light: Spruces need full sun.
  water: Water spruces deeply in drought, keeping the needles dry.
  soil: Spruces like moist, well-drained, acid soil.
  pruning: Trim only a spruce's new growth, as bare wood does not resprout.
  pests: Spider mites, bagworms, aphids, adelgids and budworm attack spruces.
  diseases: Needle cast and Cytospora canker kill spruce branches from the bottom up.
