name: milkweed
kind: plant
category: flower
scientific_name: Asclepias
aliases: [butterfly weed, swamp milkweed, common milkweed]
facts:
  description: Milkweeds are mostly American perennials whose leaves feed monarch caterpillars.
  family: Apocynaceae
  flowering: Milkweeds flower in summer.
  varieties: Choose a locally native milkweed, such as common milkweed, swamp milkweed or butterfly weed in eastern North America.
  propagation: Sow milkweed outdoors in autumn, or give the seed 30 days of moist chilling first.
  planting_time: Plant milkweed in spring or autumn.
  sowing_depth: 0.5 cm
  plant_spacing: 45–60 cm
  hardiness_zone: 3–9 for hardy species
  height: 0.5–1.5 m
  light: Milkweeds need full sun.
  water: Most milkweeds stand drought, but swamp milkweed needs moist soil.
  soil: Most milkweeds like lean, well-drained soil.
  pruning: Cut milkweed down in late autumn or early spring.
  transplanting: Move milkweed only when small, as it has deep roots.
  pests: Orange aphids and milkweed bugs are common on milkweed; avoid insecticides, which kill monarchs.
  toxicity: Milkweed is poisonous to people, pets and livestock, and the sap can injure the eyes.
  origin: Milkweed comes from the Americas.
  uses: Milkweed is grown to feed monarch caterpillars and pollinators.
  planting_method: Plant milkweed as young seedlings, or sow it in autumn so that winter cold breaks the seed's dormancy.
  fertilizer: Milkweed needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Milkweed is a perennial, though tropical milkweed is killed by hard frost.
  diseases: The main diseases of milkweed are leaf spots, rust and root rot.
