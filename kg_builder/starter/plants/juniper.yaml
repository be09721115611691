name: juniper
kind: plant
category: shrub
scientific_name: Juniperus
aliases: [eastern red cedar, enebro]
facts:
  description: Junipers are tough evergreen conifers ranging from ground cover to trees.
  family: Cupressaceae
  propagation: Junipers are grown from cuttings taken in autumn or winter.
  planting_time: Plant junipers in spring or early autumn.
  optimal_ph: 6–7.5
  hardiness_zone: 3–9
  height: 0.2–15 m depending on kind
  light: Junipers need full sun, and even bonsai junipers must live outdoors.
  water: Established junipers in the ground need little water.
  soil: Junipers grow in poor soil if it drains well.
  pruning: Trim junipers in early spring, never back into bare wood.
  pests: Bagworms, spider mites and scale insects attack junipers.
  diseases: Junipers get tip blight, cedar-apple rust and root rot.
  toxicity: Only some juniper berries, such as common juniper's, are used as a spice; savin juniper is poisonous.
