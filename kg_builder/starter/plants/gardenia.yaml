name: gardenia
kind: plant
category: shrub
scientific_name: Gardenia jasminoides
synonyms: [Gardenia augusta]
aliases: [cape jasmine, gandhraj]
facts:
  description: Gardenia is a glossy evergreen shrub with heavily scented white flowers.
  family: Rubiaceae
  flowering: Gardenias flower from late spring to summer, and drop buds after dry air, uneven watering or a move.
  propagation: Gardenias root from tip cuttings in early summer.
  planting_time: Plant gardenias in spring or autumn.
  plant_spacing: 1–1.8 m
  optimal_ph: 5–6
  optimal_temperature: 16–24 °C
  hardiness_zone: 8–11
  height: 1–2.5 m
  light: Gardenias like morning sun and afternoon shade.
  water: Keep gardenias evenly moist with soft water.
  soil: Gardenias need acid, well-drained soil and turn yellow on lime.
  fertilizer: Feed gardenias in spring and summer with a fertiliser for acid-loving plants.
  pruning: Prune gardenias just after flowering.
  pests: Whiteflies, mealybugs, scale insects and mites attack gardenias.
  diseases: Gardenias get root rot, canker and sooty mould.
  toxicity: Gardenias can mildly upset dogs and cats.
  origin: Gardenia comes from southern China, Japan and Vietnam.
  uses: Gardenia is grown for its strongly scented white flowers.
  varieties: Well-known kinds of gardenia include Mystery, Kleim's Hardy, Frostproof and Radicans.
  planting_method: Plant gardenia in acid soil or ericaceous mix with the root ball slightly high, then water and mulch it.
  lifespan: Gardenia is an evergreen shrub that can live for decades in a mild climate.
