name: black walnut
kind: plant
category: tree
scientific_name: Juglans nigra
aliases: [black walnut tree]
facts:
  description:
    - Black walnut is a large North American tree grown for timber and hard-shelled nuts.
    - Black walnut is among the last trees to bud, usually leafing out in late spring around the last frost, weeks after maples. Bare branches until then are normal.
  family: Juglandaceae
  hardiness_zone: 4–9
  height: 20–35 m
  light: Black walnut needs full sun.
  companions:
    - Black walnut releases juglone, which can wilt tomatoes, potatoes, peppers, apples and azaleas growing within reach of its roots.
    - Near a black walnut, tomatoes, potatoes, peppers, azaleas and hydrangeas often wilt or fail, which is blamed on juglone from its roots. Hostas, ferns, daylilies, beans, carrots and most grasses cope. Grow sensitive crops in lined raised beds, away from the canopy.
  toxicity: Black walnut kernels are edible, but the shavings cause laminitis in horses, and the wood and mouldy nuts poison dogs.
  origin: Black walnut comes from eastern North America.
  uses:
    - Black walnut is grown for its valuable timber and strong-flavoured nuts.
    - Black walnut is a valuable chocolate-brown hardwood used for furniture, veneer and gunstocks. Never use its shavings as horse bedding, as they cause laminitis.
  planting_method: Plant black walnut in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant black walnut in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 10–20 m for nut trees
  water: Water black walnut deeply once a week in dry weather for its first two years, and after that in long droughts.
  soil: Black walnut grows best in deep, fertile, moist but well-drained loam.
  optimal_ph: 6–7.5
  fertilizer: Established black walnut rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Black walnut is a tree that can live for 200 years.
  pests: The main pests of black walnut are walnut caterpillar, fall webworm and husk fly.
  diseases: The main diseases of black walnut are anthracnose and thousand cankers disease.
  propagation: Propagate black walnut from nuts sown in autumn, or by grafting.
  pruning: Prune black walnut in late summer or autumn, as it bleeds sap in spring.
  symptoms: Black walnut leafs out late and often drops spotted yellow leaves from late summer, due to anthracnose, which does little harm. Black, slimy husks hold husk fly maggots, but the nuts inside are still good.
