name: witch hazel
kind: plant
category: shrub
scientific_name: Hamamelis
aliases: [hamamelis]
facts:
  description: Witch hazels are large, slow shrubs with spidery, scented flowers in autumn or winter.
  family: Hamamelidaceae
  height: 3–6 m
  light: Witch hazel grows in sun or partial shade.
  soil: Witch hazel likes moist, well-drained, acid to neutral soil.
  pruning: Prune witch hazel lightly after flowering, and remove suckers.
  origin: Witch hazel comes from North America, China and Japan.
  uses: Witch hazel is grown for its scented autumn or winter flowers, and for a skin astringent.
  varieties: Well-known kinds of witch hazel include Arnold Promise, Jelena, Diane and Pallida.
  planting_method: Plant witch hazel in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
  planting_time: Plant witch hazel in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 3–5 m
  water: Water witch hazel deeply once a week in dry weather for its first two years, and after that in long droughts.
  optimal_ph: 5–6.5
  frost_tolerance: Witch hazel is frost hardy.
  fertilizer: Witch hazel needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Witch hazel is a slow-growing shrub that lives for decades.
  diseases: The main diseases of witch hazel are powdery mildew and root rot.
  propagation: Propagate witch hazel by grafting or layering.
  symptoms: Cone-shaped galls on witch hazel leaves are made by aphids and are harmless. Scorched edges mean dry soil. Vigorous shoots from the base that hold their dead leaves are often rootstock, and should be cut off.
