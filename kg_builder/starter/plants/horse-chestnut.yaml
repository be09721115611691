name: horse chestnut
kind: plant
category: tree
scientific_name: Aesculus hippocastanum
aliases: [conker tree]
facts:
  description: The horse chestnut is a large tree with upright white flower spikes and shiny brown conkers.
  family: Sapindaceae
  height: 15–35 m
  diseases: Horse chestnuts get leaf blotch and bleeding canker.
  toxicity: Conkers and horse chestnut leaves are poisonous to people, dogs and livestock, unlike sweet chestnuts.
  origin: Horse chestnut comes from the Balkans.
  uses: Horse chestnut is grown as a large shade tree with showy spring flowers.
  varieties: Well-known kinds of horse chestnut include the seedless Baumannii and the red hybrid Briotii.
  planting_method: Plant horse chestnut in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  planting_time: Plant horse chestnut in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 12–15 m
  light: Horse chestnut grows best in full sun or light shade.
  water: Water horse chestnut deeply once a week in dry weather for its first two years, and after that in long droughts.
  soil: Horse chestnut grows best in moist but well-drained soil rich in organic matter.
  frost_tolerance: Horse chestnut is frost hardy.
  fertilizer: Established horse chestnut rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Horse chestnut is a tree that can live for 300 years.
  pests: The main pests of horse chestnut are leaf-mining moth and scale insects.
  propagation: Propagate horse chestnut from fresh conkers sown in autumn.
  symptoms: Horse chestnut leaves that go brown in mid to late summer have leaf miner or leaf blotch, which look bad but do not kill the tree. Rake up the fallen leaves. Rusty liquid seeping from the trunk is bleeding canker, and needs an arborist's check.
  reproduction: Horse chestnut flowers are pollinated by bees. The seeds, or conkers, are dispersed by gravity, as the spiky case falls and splits, and by squirrels that bury them.
