name: spirea
kind: plant
category: shrub
scientific_name: Spiraea
aliases: [spiraea, bridal wreath]
facts:
  description: Spireas are hardy, twiggy deciduous shrubs with clusters of white or pink flowers.
  family: Rosaceae
  hardiness_zone: 4–8
  height: 0.5–2.5 m
  light: Spireas flower best in full sun.
  pruning:
    - Prune spring-flowering spireas just after they bloom, and summer-flowering ones in late winter.
    - Prune spring-flowering white spireas just after they bloom, and summer-flowering pink ones in late winter. An overgrown spirea can be cut to about 15 cm (6 in) and will regrow.
  origin: Spirea comes from the temperate northern hemisphere, above all East Asia.
  uses: Spirea is grown for flowering hedges and borders.
  varieties: Well-known kinds of spirea include bridal wreath, Goldflame, Little Princess and Snowmound.
  planting_method: Plant spirea in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
  planting_time: Plant spirea in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 0.6–2 m
  water: Water spirea deeply once a week in dry weather for its first two years, and after that in long droughts.
  soil: Spirea grows in most soils that drain well.
  fertilizer: Feed spirea once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Spirea is a perennial shrub that lives for decades.
  pests: The main pests of spirea are aphids and spider mites.
  diseases: The main diseases of spirea are powdery mildew and leaf spot.
  propagation: Propagate spirea from softwood cuttings in early summer.
  symptoms: A spirea with dead twigs and few flowers is old and congested, or too shaded. Cut it back hard, water it and mulch. Curled, sticky tips are aphids and can be hosed off.
  frost_tolerance: Spirea is frost hardy once established.
