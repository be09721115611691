name: ginkgo
kind: plant
category: tree
scientific_name: Ginkgo biloba
aliases: [maidenhair tree]
facts:
  description: Ginkgo is a long-lived tree with fan-shaped leaves that turn gold in autumn; female trees drop foul-smelling seeds.
  family: Ginkgoaceae
  hardiness_zone: 4–9
  height: 15–30 m
  light: Ginkgo needs full sun.
  toxicity: Ginkgo seeds are poisonous raw or in quantity, above all to children, and their pulp causes a rash.
