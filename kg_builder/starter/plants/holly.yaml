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
  pests:
    - Leaf miner, scale insects and mites attack holly.
    - White cottony patches under holly leaves, with black soot on top, are cottony camellia scale and sooty mould. Spray the undersides with horticultural oil in early summer when the young hatch, following the label. The mould weathers off, and the tree is seldom harmed.
  diseases: Holly gets leaf blight, leaf spots and root rot.
  toxicity: Holly berries cause vomiting and diarrhoea in people and pets.
  pollination: Only female hollies bear berries, and most need a male nearby.
  origin: Holly comes from Europe, Asia and the Americas.
  uses: Holly is grown for hedges, winter berries and festive greenery.
  varieties: Well-known kinds of holly include English, American and Japanese holly, Nellie R. Stevens and the deciduous winterberry.
  planting_method:
    - Plant holly in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
    - To grow holly, plant it in spring or early autumn in well-drained, slightly acid soil, in sun or part shade. For berries, most kinds need a female plant with a compatible male within about 15 m (50 ft).
  spacing: Space holly 45–60 cm apart for a hedge, or 2–6 m apart as specimens.
  lifespan: Holly is a slow-growing shrub or tree that can live for a century or more.
  symptoms:
    - Hollies normally shed yellow old leaves in spring. A holly with no berries is male, or a female with no male nearby. Bushes can be cut back hard in late winter and will regrow.
    - Pale tunnels or blotches in holly leaves are leaf miner, which is harmless. Brown leaves in spring are winter burn. A Japanese holly that yellows and dies back usually has root rot in wet or alkaline soil.
  control: To get rid of a holly, cut it down and dig out or grind the stump, or paint the fresh cut with triclopyr, following the label. Remove suckers as they appear. Copper nails and leaf sprays do not work.
  frost_tolerance: Holly is frost hardy once established.
  shade_tolerance: Holly tolerates shade, and suits a spot that gets only a few hours of sun.
  reproduction: Hollies are either male or female, and only females bear berries, after bees bring pollen from a male. Birds eat the berries in winter and disperse the seeds.
