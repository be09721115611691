name: boxwood
kind: plant
category: shrub
scientific_name: Buxus
aliases: [box hedge, box tree, boj]
facts:
  description: Boxwood is a slow-growing, small-leaved evergreen used for hedges and topiary.
  family: Buxaceae
  propagation: Boxwood roots from semi-ripe cuttings in late summer.
  planting_time: Plant boxwood in autumn or spring.
  plant_spacing: 20–40 cm for a low hedge
  optimal_ph: 6.5–7.5
  hardiness_zone: 5–8
  height: 0.5–5 m
  light: Boxwood grows in sun or partial shade.
  water: Water boxwood at the base in dry spells, and well before the ground freezes.
  soil: Boxwood needs well-drained soil.
  frost_tolerance: Boxwood is hardy, but winter wind and sun can bronze or scorch the leaves.
  fertilizer: Feed boxwood a balanced fertiliser in spring.
  pruning: Clip boxwood in dry weather from late spring to midsummer.
  pests: Box tree moth, leaf miner, psyllid and mites attack boxwood.
  diseases: Boxwood gets box blight, Volutella blight and root rot.
  toxicity: Boxwood is poisonous to people, pets and livestock if eaten.
  origin: Boxwood comes from Europe, North Africa and Asia.
  uses: Boxwood is grown for clipped hedges, edging and topiary.
  varieties: Well-known kinds of boxwood include Suffruticosa, Green Velvet, Green Mountain and Winter Gem.
  planting_method: Plant boxwood in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
  lifespan: Boxwood is a slow-growing evergreen shrub that can live for a century or more.
