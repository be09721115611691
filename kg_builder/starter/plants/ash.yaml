name: ash
kind: plant
category: tree
scientific_name: Fraxinus
aliases: [ash tree, green ash, white ash, fresno]
facts:
  description: Ash is a large deciduous tree with opposite, divided leaves and winged seeds.
  family: Oleaceae
  uses: Ash gives tough timber and good firewood.
  planting_method: Check local advice before planting ash, since emerald ash borer and ash dieback kill it in many regions.
  propagation: Ash is grown from seed, which needs a warm and then a cold spell.
  optimal_ph: 6–7.5
  hardiness_zone: 3–9
  height: 15–35 m
  light: Ash needs full sun.
  water: Water ash when young and in drought.
  soil: Ash likes deep, moist, well-drained soil.
  pruning: Prune ash while dormant, and leave dead or dying trees to a professional, as they turn brittle.
  pests: Emerald ash borer is by far the worst ash pest.
  diseases: Ash gets ash dieback, anthracnose and ash yellows.
  origin: Ash comes from Europe, Asia and North America.
  varieties: Well-known kinds of ash include European, white, green and manna ash.
  planting_time: Plant ash in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 10–15 m
  fertilizer: Established ash rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Ash is a tree that can live for 200 years, unless ash dieback or emerald ash borer kills it.
