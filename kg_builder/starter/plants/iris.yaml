name: iris
kind: plant
category: flower
scientific_name: Iris
aliases: [bearded iris, siberian iris, dutch iris, irises]
facts:
  description:
    - Irises are perennials with sword-shaped leaves and showy flowers, growing from rhizomes or bulbs.
    - An iris flower has three upright petals, called standards, and three drooping ones, called falls, which guide bees inside. The iris is named after the Greek goddess of the rainbow.
  family: Iridaceae
  flowering:
    - Most irises flower in late spring or early summer; shade, crowding or deep planting stops them blooming.
    - Bearded irises fail to bloom when the rhizomes are buried or mulched, shaded or overcrowded. Give them six hours of sun and little nitrogen.
  planting_method:
    - Plant bearded iris with the top of the rhizome showing, and bulb irises about 10 cm deep.
    - To grow bearded irises, plant the rhizomes in late summer in full sun and well-drained soil, 30–45 cm (12–18 in) apart, with their tops showing. Do not mulch over them. Siberian and Japanese irises want moister soil, and go 3–5 cm (1–2 in) deep.
  propagation:
    - Divide bearded irises every three to five years, about six weeks after flowering.
    - "Divide bearded irises every three to five years, when the rhizomes are crowded or flowering drops off. Do it from mid to late summer: keep firm young rhizomes with a fan of leaves, trim the fan to 15 cm (6 in) and replant with the top of the rhizome showing."
  planting_time: Plant iris rhizomes in mid to late summer, and iris bulbs in autumn.
  plant_spacing: 30–60 cm for rhizomes
  optimal_ph: 6–7
  hardiness_zone: 3–9
  height: 0.15–1.2 m
  light: Irises need at least six hours of sun.
  water: Bearded irises need little water, while Siberian and Japanese irises like moist soil.
  soil: Bearded irises need sharply drained soil and no mulch over the rhizomes.
  fertilizer: Give irises a low-nitrogen feed in early spring.
  pruning:
    - Cut off spent iris stalks and clear old leaves in autumn.
    - After irises bloom, cut the flower stalks off at the base but leave the green leaves. Remove spotted or dead leaves at any time, and cut the fans down after hard frost.
  pests:
    - Iris borer and slugs are the main iris pests.
    - Aphids on irises seldom kill them and can be wiped or hosed off. Water-soaked streaks on the leaves and mushy, smelly rhizomes mean iris borer and soft rot; cut out the rot and clear all old leaves in autumn.
  diseases: Irises get soft rot and leaf spot.
  toxicity: Irises, especially the rhizomes, cause stomach upset in people, pets and livestock.
  transplanting: Move irises in late summer, trimming the leaves to about 15 cm.
  origin: Iris comes from the temperate northern hemisphere.
  uses: Iris is grown for its flowers, in borders, beside ponds and for cutting.
  varieties: Well-known kinds of iris include bearded, Siberian, Japanese, Dutch and dwarf reticulata irises.
  lifespan: Iris is a perennial that regrows from rhizomes or bulbs.
  symptoms: A broken iris stalk does not harm the plant. Cut it off at the base and stand it in water, where the buds will open. The stalk cannot grow roots; only a piece with rhizome attached can.
