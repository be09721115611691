name: gardenia
kind: plant
category: shrub
scientific_name: Gardenia jasminoides
synonyms: [Gardenia augusta]
aliases: [cape jasmine, gandhraj]
facts:
  description: Gardenia is a glossy evergreen shrub with heavily scented white flowers.
  family: Rubiaceae
  flowering:
    - Gardenias flower from late spring to summer, and drop buds after dry air, uneven watering or a move.
    - Gardenia buds drop because of uneven watering, dry air, warm nights or being moved. A bush that blooms on one side only has usually lost its other buds to cold, harsh sun or late pruning.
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
  pruning:
    - Prune gardenias just after flowering.
    - Prune a gardenia lightly just after it flowers, and not after late summer, when the buds form. After a hard freeze, wait until late spring and cut back to live wood, as it often resprouts from low down.
  pests:
    - Whiteflies, mealybugs, scale insects and mites attack gardenias.
    - Brown or white lumps on gardenia stems and leaves, with sticky black mould, are scale insects or mealybugs, so fungicide does nothing. Rub them off, prune the worst, control ants and apply horticultural oil several times, following the label.
  diseases: Gardenias get root rot, canker and sooty mould.
  toxicity: Gardenias can mildly upset dogs and cats.
  origin: Gardenia comes from southern China, Japan and Vietnam.
  uses: Gardenia is grown for its strongly scented white flowers.
  varieties: Well-known kinds of gardenia include Mystery, Kleim's Hardy, Frostproof and Radicans.
  planting_method:
    - Plant gardenia in acid soil or ericaceous mix with the root ball slightly high, then water and mulch it.
    - To grow a gardenia, give it acid, evenly moist, well-drained soil, morning sun, humid air and an ericaceous feed monthly in the growing season. Indoors it needs a bright window and nights near 16 °C (60 °F), away from heaters. Use rainwater if your tap water is hard.
  lifespan: Gardenia is an evergreen shrub that can live for decades in a mild climate.
  symptoms: Yellow leaves on a gardenia are normal on old growth in spring. Yellow new leaves with green veins mean iron shortage; general yellowing and leaf drop mean wet or cold roots; and brown edges mean dryness. Correct the watering, feed for acid lovers and check for mites. Green stems will releaf.
