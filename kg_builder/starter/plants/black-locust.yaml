name: black locust
kind: plant
category: tree
scientific_name: Robinia pseudoacacia
aliases: [robinia, false acacia]
facts:
  description: Black locust is a fast, thorny, nitrogen-fixing tree with fragrant white flowers. The tree suckers widely and is invasive in many regions.
  uses: Black locust gives fence posts that last for decades untreated, very hot firewood, and the nectar for acacia honey.
  toxicity: The bark, leaves and seeds of black locust are poisonous, especially to horses, so do not let them chew the trees or unpeeled posts.
  control: Cutting down a black locust brings up a thicket of suckers. Treat the fresh stump or the basal bark with triclopyr in late summer, following the label, and cut any regrowth for several years.
