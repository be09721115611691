name: muscadine
kind: crop
category: fruit
scientific_name: Vitis rotundifolia
aliases: [scuppernong, muscadine grape]
facts:
  description: The muscadine is a thick-skinned, seeded grape native to the south-eastern United States, suited to hot, humid summers in zones 7–10. Bronze kinds are called scuppernongs.
  planting_method: To grow muscadines, plant in full sun 6 m (20 ft) apart under a strong wire, and each winter cut the side shoots to two or three buds. Female varieties need a self-fertile one nearby.
  propagation: Muscadine seeds sprout after about three months of moist chilling in a fridge, but seedlings vary and many are fruitless males. Layer a shoot in summer for a true copy. The seeds are edible, though bitter, and are ground for supplements.
  harvest: Muscadines ripen one berry at a time from late summer. Pick them when they are fully coloured, slightly soft and come away at a touch. A mature vine gives about 20–35 kg.
