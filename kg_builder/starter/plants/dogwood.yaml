name: dogwood
kind: plant
category: tree
scientific_name: Cornus
aliases: [dogwood tree, flowering dogwood, kousa dogwood, red twig dogwood]
facts:
  description: Dogwoods are small trees and shrubs grown for showy bracts or coloured winter stems.
  family: Cornaceae
  flowering: Flowering dogwood blooms in mid spring, and kousa dogwood about a month later.
  propagation: Dogwoods are grown from cuttings, layers or chilled seed.
  planting_time: Plant dogwoods in early spring or autumn.
  optimal_ph: 5.5–6.5
  hardiness_zone: 5–9 for tree kinds
  height: 2–9 m
  light: Tree dogwoods like morning sun and afternoon shade.
  water: Water dogwoods weekly in dry weather, as their roots are shallow.
  soil: Dogwoods like moist, well-drained, slightly acid soil.
  fertilizer: Feed dogwoods lightly in spring, if at all.
  pruning: Prune tree dogwoods lightly while dormant, and cut red-stemmed shrubs hard in early spring.
  pests: Borers, scale insects and sawfly attack dogwoods.
  diseases: Anthracnose and powdery mildew are the main dogwood diseases.
  origin: Dogwood comes from North America, Europe and East Asia.
  uses: Dogwood is grown for its spring flowers, autumn colour or bright winter stems.
  varieties: Well-known kinds of dogwood include flowering, kousa and red-twig dogwood and cornelian cherry.
  planting_method: Plant dogwood in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  spacing: Space dogwood trees 5–7 m apart, and shrubby kinds 1–2 m.
  lifespan: Dogwood is a perennial shrub or small tree that lives for decades.
