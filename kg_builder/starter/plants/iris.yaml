name: iris
kind: plant
category: flower
scientific_name: Iris
aliases: [bearded iris, siberian iris, dutch iris, irises]
facts:
  description: Irises are perennials with sword-shaped leaves and showy flowers, growing from rhizomes or bulbs.
  family: Iridaceae
  flowering: Most irises flower in late spring or early summer; shade, crowding or deep planting stops them blooming.
  planting_method: Plant bearded iris with the top of the rhizome showing, and bulb irises about 10 cm deep.
  propagation: Divide bearded irises every three to five years, about six weeks after flowering.
  planting_time: Plant iris rhizomes in mid to late summer, and iris bulbs in autumn.
  plant_spacing: 30–60 cm for rhizomes
  optimal_ph: 6–7
  hardiness_zone: 3–9
  height: 0.15–1.2 m
  light: Irises need at least six hours of sun.
  water: Bearded irises need little water, while Siberian and Japanese irises like moist soil.
  soil: Bearded irises need sharply drained soil and no mulch over the rhizomes.
  fertilizer: Give irises a low-nitrogen feed in early spring.
  pruning: Cut off spent iris stalks and clear old leaves in autumn.
  pests: Iris borer and slugs are the main iris pests.
  diseases: Irises get soft rot and leaf spot.
  toxicity: Irises, especially the rhizomes, cause stomach upset in people, pets and livestock.
  transplanting: Move irises in late summer, trimming the leaves to about 15 cm.
  origin: Iris comes from the temperate northern hemisphere.
  uses: Iris is grown for its flowers, in borders, beside ponds and for cutting.
  varieties: Well-known kinds of iris include bearded, Siberian, Japanese, Dutch and dwarf reticulata irises.
  lifespan: Iris is a perennial that regrows from rhizomes or bulbs.
