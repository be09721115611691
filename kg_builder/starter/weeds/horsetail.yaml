name: horsetail
kind: weed
category: broadleaf weed
scientific_name: Equisetum arvense
aliases: [field horsetail, mare's tail, equisetum]
hosts: [lawn grass, potato, strawberry, wheat]
facts:
  description: Horsetail is a spore-bearing perennial with very deep, creeping rhizomes.
  symptoms:
    - Jointed green shoots with whorls of thin branches look like small fir trees.
    - Pale brown stalks tipped with cones come up in spring.
    - The rhizomes are black and wiry.
  prevention: Improve drainage and avoid moving infested soil.
  treatment: Remove shoots as they appear for several years and shade the ground with dense plants; most herbicides work poorly.
  toxicity: Horsetail is poisonous to horses, especially in hay.
relations:
  controlled_by: [hand weeding, drainage]
