name: ash
kind: plant
category: tree
scientific_name: Fraxinus
aliases: [ash tree, green ash, white ash, fresno]
facts:
  description: Ash is a large deciduous tree with opposite, divided leaves and winged seeds.
  family: Oleaceae
  uses:
    - Ash gives tough timber and good firewood.
    - Ash wood is pale, tough and shock-resistant, and is used for tool handles, baseball bats, oars and furniture. Ash is also among the best firewoods, as it splits easily and dries fast.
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
  symptoms:
    - {text: "In North America, an ash with a thinning top, shoots from the trunk, pale woodpecker patches and small D-shaped holes has emerald ash borer. Trees with less than about a third of the crown lost can be saved by an arborist's repeated trunk injections. Remove others promptly, as they turn brittle.", conditions: [North America]}
    - {text: "In Europe, an ash with blackened, wilting leaves, dead shoots and diamond-shaped bark lesions has ash dieback. There is no cure, but some trees tolerate it. Have those near roads or buildings checked yearly.", conditions: [Europe]}
    - Ash leaves that get brown blotches and drop in a wet spring have anthracnose, and the tree soon releafs. Brown, knobbly clusters on the twigs are harmless flower galls.
  reproduction: Ash trees are pollinated by wind. The single-winged seeds, called keys, hang in bunches and are dispersed by wind in autumn and winter.
