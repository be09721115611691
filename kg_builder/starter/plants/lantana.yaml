name: lantana
kind: plant
category: shrub
scientific_name: Lantana camara
facts:
  description: Lantana is a heat-loving shrub with clusters of many-coloured flowers, and a serious weed in the tropics.
  family: Verbenaceae
  hardiness_zone: 9–11
  light: Lantana needs full sun.
  water: Established lantana stands drought.
  control: Dig out wild lantana with its root crown before it fruits, and pull the seedlings that follow.
  toxicity:
    - Lantana leaves cause liver failure and sunburn in cattle, buffalo, sheep and goats, and the leaves and green berries can poison children and pets.
    - Cattle, buffaloes and sheep that eat lantana stop eating and dunging, turn yellow and get peeling, sunburnt skin on the muzzle and ears. Move them into full shade and call a vet at once, since activated charcoal and fluids help only if given early.
  origin: Lantana comes from tropical America.
  uses: Lantana is grown for heat-proof flowers, but is a serious invasive weed in India, Africa and Australia.
  varieties: Well-known kinds of lantana include New Gold, Miss Huff and the Bandana series.
  planting_method: Check first that your kind of lantana is not invasive or banned locally, then plant it at its pot depth in a hole twice as wide as the root ball, and water well.
  planting_time: Plant lantana outdoors in spring, once frost has passed.
  soil: Lantana grows in most soils that drain well.
  fertilizer: Lantana needs little feeding, and a thin layer of compost in spring is enough.
  height: 0.5–2 m
  lifespan: Lantana is a perennial shrub that is grown as an annual in cold climates.
  pests: The main pests of lantana are whiteflies, lace bugs and spider mites.
  diseases: The main diseases of lantana are powdery mildew and root rot.
  propagation: Propagate lantana from cuttings in summer.
  pruning: Prune lantana hard in spring, and remove the berries.
  temperature: Lantana is perennial in about zone 8 and warmer, where it may die to the ground and resprout late in spring; cut it back then. Elsewhere treat it as an annual. Few flowers mean too little sun, or too much water or feed.
  symptoms: Lantana that stops flowering is shaded, overfed or setting berries, so trim it and give it full sun. Pale, stippled leaves are lace bugs. Purple or black leaves follow cold, and the plant resprouts late in spring.
  drought_tolerance: Lantana is drought tolerant once established, and needs watering only in its first season and in long dry spells.
