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
  propagation:
    - Sow milkweed outdoors in autumn, or give the seed 30 days of moist chilling first.
    - Most milkweed seed needs about 30 days of moist cold. Sow it outdoors in autumn or late winter, or chill it in damp paper towel in the fridge and then sow shallowly in warm soil. Once spring nights are mild, use the fridge. Red-tinged seedlings are usually just cold.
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
  pests:
    - Orange aphids and milkweed bugs are common on milkweed; avoid insecticides, which kill monarchs.
    - Yellow-orange bugs on milkweed are oleander aphids, which can curl the leaves but rarely kill it. Squash or hose them off. Do not use sprays, even soap or neem, as they kill monarch eggs and caterpillars. Red-and-black milkweed bugs are harmless.
    - Striped yellow, black and white caterpillars stripping milkweed are monarchs, and the plant will regrow. Plant several, and buy only pesticide-free stock. Where winters are mild, cut tropical milkweed to the ground in autumn, or grow native kinds.
    - Fuzzy black, orange and white caterpillars feeding in groups on milkweed are milkweed tussock moths, a native species. The plants regrow, so there is no need to kill them. Move some to another milkweed, wearing gloves, if you want leaves left for monarchs.
  toxicity: Milkweed is poisonous to people, pets and livestock, and the sap can injure the eyes.
  origin: Milkweed comes from the Americas.
  uses: Milkweed is grown to feed monarch caterpillars and pollinators.
  planting_method: Plant milkweed as young seedlings, or sow it in autumn so that winter cold breaks the seed's dormancy.
  fertilizer: Milkweed needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Milkweed is a perennial, though tropical milkweed is killed by hard frost.
  diseases:
    - The main diseases of milkweed are leaf spots, rust and root rot.
    - Milkweed with dark leaf spots needs only the worst leaves removed. Pull up plants that are yellow, stunted and twisted with bunched shoots, as they may have milkweed yellows, which spreads and has no cure.
  symptoms: Bright yellow insects on milkweed are oleander aphids, which can be rubbed or hosed off. Yellow, spotted lower leaves are common in late summer. Milkweed emerges late in spring, and regrows after caterpillars strip it.
  reproduction: "Milkweed seeds are dispersed by wind: the pod splits and each flat seed floats off on a tuft of silky hairs. Common milkweed also spreads by creeping roots."
