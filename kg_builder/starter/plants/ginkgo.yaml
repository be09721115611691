name: ginkgo
kind: plant
category: tree
scientific_name: Ginkgo biloba
aliases: [maidenhair tree]
facts:
  description:
    - Ginkgo is a long-lived tree with fan-shaped leaves that turn gold in autumn; female trees drop foul-smelling seeds.
    - The ginkgo is called a living fossil because it is the last survivor of a group over 200 million years old. Ginkgo is a gymnosperm, with no flowers and with naked seeds.
  family: Ginkgoaceae
  hardiness_zone: 4–9
  height: 15–30 m
  light: Ginkgo needs full sun.
  toxicity: Ginkgo seeds are poisonous raw or in quantity, above all to children, and their pulp causes a rash.
  origin: Ginkgo comes from China.
  uses: Ginkgo is grown as a street and shade tree with golden autumn leaves.
  varieties: Well-known kinds of ginkgo include Autumn Gold and Princeton Sentry, which are male and bear no smelly fruit.
  planting_method: Plant ginkgo in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant ginkgo in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 8–12 m
  water: Water ginkgo deeply once a week in dry weather for its first two years, and after that in long droughts.
  soil: Ginkgo grows in most soils that drain well.
  fertilizer: Established ginkgo rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Ginkgo is a tree that can live for over a thousand years.
  pests: Ginkgo has almost no pests.
  diseases: Ginkgo is rarely troubled by disease.
  propagation: Propagate ginkgo from cuttings or by grafting, to be sure of its sex.
  pruning: Prune ginkgo while young and dormant, to keep one leader.
  symptoms: Ginkgos grow very little for two or three years after planting, and may have small or brown-edged leaves from drought or late frost. Water deeply and be patient, as they have almost no pests. Dropping all their leaves in a day or two in autumn is normal.
  reproduction: Ginkgo trees are either male or female and are pollinated by wind. Unusually for a tree, the pollen releases swimming sperm.
