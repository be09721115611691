name: holly
kind: plant
category: shrub
scientific_name: Ilex
aliases: [holly bush, holly tree, acebo]
facts:
  description: Hollies are mostly evergreen shrubs and trees with glossy, often spiny leaves and winter berries.
  family: Aquifoliaceae
  propagation: Holly is grown from semi-ripe cuttings in late summer or autumn.
  planting_time: Plant holly in early spring or autumn.
  optimal_ph: 5–6.5
  hardiness_zone: 5–9 for most kinds
  height: 1–15 m depending on species
  light: Holly grows in sun or partial shade.
  water: Water holly when young and in dry autumns.
  soil: Holly likes moist, well-drained, slightly acid soil.
  fertilizer: Feed holly in spring with a fertiliser for acid-loving plants.
  pruning: Prune holly in late winter, and trim hedges in late summer.
  pests: Leaf miner, scale insects and mites attack holly.
  diseases: Holly gets leaf blight, leaf spots and root rot.
  toxicity: Holly berries cause vomiting and diarrhoea in people and pets.
  pollination: Only female hollies bear berries, and most need a male nearby.
