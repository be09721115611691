name: dogwood
kind: plant
category: tree
scientific_name: Cornus
aliases: [dogwood tree, flowering dogwood, kousa dogwood, red twig dogwood, red osier dogwood]
facts:
  description:
    - Dogwoods are small trees and shrubs grown for showy bracts or coloured winter stems.
    - Red-twig dogwood is a hardy shrub for moist or wet soil. Only young stems are bright red, so cut a third of the oldest to the ground each early spring.
    - The four white or pink petals of a flowering dogwood are really bracts round a cluster of tiny green flowers. Dogwood is the state flower of Virginia and North Carolina.
  family: Cornaceae
  flowering:
    - Flowering dogwood blooms in mid spring, and kousa dogwood about a month later.
    - A dogwood that blooms and leafs poorly may be in deep shade, planted too deep, short of water or at the limit of its hardiness. Fertiliser does not help, and nitrogen reduces flowers. Uncover the root flare, mulch and water. Seedling trees may take seven years or more to flower.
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
  diseases:
    - Anthracnose and powdery mildew are the main dogwood diseases.
    - Tan, purple-rimmed blotches on dogwood leaves, with dead leaves clinging and lower twigs dying, suggest dogwood anthracnose. Prune out dead wood and trunk sprouts in dry weather, and rake up leaves. Tiny purple spots alone are a minor disease.
  origin: Dogwood comes from North America, Europe and East Asia.
  uses: Dogwood is grown for its spring flowers, autumn colour or bright winter stems.
  varieties: Well-known kinds of dogwood include flowering, kousa and red-twig dogwood and cornelian cherry.
  planting_method:
    - Plant dogwood in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow a flowering dogwood, plant it in acid, well-drained soil with morning sun and afternoon shade. Mulch widely, water weekly in dry weather and protect the thin bark from mowers. Prune very little.
  spacing: Space dogwood trees 5–7 m apart, and shrubby kinds 1–2 m.
  lifespan: Dogwood is a perennial shrub or small tree that lives for decades.
  symptoms:
    - A flowering dogwood with peeling bark and dying branches is usually declining from drought, borers, canker or anthracnose. Prune out dead wood in dry weather, mulch widely, water in dry spells and keep mowers off the trunk. That can add years; kousa dogwood is a more resistant replacement.
    - Curled, drooping or red-edged dogwood leaves in summer are heat and drought stress, and a white film is powdery mildew. Water deeply, mulch and improve airflow. Neither usually kills the tree.
