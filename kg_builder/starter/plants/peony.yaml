name: peony
kind: plant
category: flower
scientific_name: Paeonia
aliases: [paeony, peonía, 芍药]
facts:
  description:
    - Peonies are long-lived perennials and shrubs with large, often fragrant flowers.
    - The peony is the state flower of Indiana and a traditional symbol of wealth and honour in China. Each plant blooms for only about 7–10 days a year.
  family: Paeoniaceae
  flowering:
    - Peonies flower in late spring to early summer; deep planting, shade or a recent move stops them blooming.
    - A peony that stays small or does not bloom is usually planted too deep, too shaded, or young or recently moved. Clear mulch from the crown, or replant it shallower in sun in autumn. Peonies that were mown for years recover after two or three seasons with their leaves left on.
  varieties:
    - The three kinds of peony are herbaceous, tree and intersectional (Itoh).
    - Strongly fragrant peonies include Duchesse de Nemours, Festiva Maxima, Edulis Superba and Monsieur Jules Elie. Double white and pink kinds tend to smell best.
  planting_method:
    - Plant herbaceous peonies with the buds only 2–5 cm below the surface, and support the stems.
    - To grow peonies, plant bare roots in autumn, or as early in spring as you can, in full sun and well-drained soil, about 1 m (3 ft) apart. Set the pink buds (eyes) facing up and only 3–5 cm (1–2 in) deep. Support the stems, and expect few flowers for two or three years.
  propagation: Divide peonies in autumn into pieces with three to five buds.
  planting_time: Plant peonies in autumn.
  plant_spacing: 90–120 cm
  optimal_ph: 6.5–7
  hardiness_zone: 3–8
  height: 0.6–1.2 m
  spread: 0.6–1.2 m
  longevity: 50 years or more
  light: Peonies need about six hours of sun.
  water: Water peonies deeply in dry spells.
  soil: Peonies like deep, rich, well-drained soil.
  fertilizer: Feed peonies lightly in spring, keeping fertiliser off the crown.
  pruning:
    - Cut herbaceous peonies to the ground in autumn, but do not cut tree peonies down.
    - Cut herbaceous peony stems to the ground after frost. If you missed that, remove last year's dead stalks in spring, taking care of the red shoots. Do not cut down woody tree peonies.
  harvest: Cut peonies when the buds are coloured and soft.
  pests:
    - Peonies have few pests, and ants on the buds are harmless.
    - Ants on peony buds are only drinking nectar. The ants do no harm, and the flowers do not need them to open. Rinse cut blooms before bringing them in.
  diseases:
    - Peonies get botrytis blight, powdery mildew and leaf blotch.
    - Blackened buds, wilting shoots and brown blotches on peonies in wet weather are Botrytis blight; purple blotches later are leaf blotch. The plants survive. Cut out affected parts, keep the leaves dry, and remove all foliage in autumn. Fungicide helps only on emerging spring shoots, following the label.
  toxicity: Peonies can cause vomiting and diarrhoea in dogs and cats.
  transplanting:
    - Move peonies in autumn; they may take two or three years to flower again.
    - Move peonies in early autumn. Cut the stems down, dig widely round the roots, divide large clumps into pieces with three to five eyes, and replant with the eyes 3–5 cm (1–2 in) deep. A spring move works if you keep a big root ball, but costs a year or two of flowers.
  origin: Peony comes from Asia, southern Europe and western North America.
  uses: Peony is grown for its large flowers in late spring, in borders and for cutting.
  symptoms:
    - Yellow rings, streaks or mottling on peony leaves are usually a virus, which has no cure but often does little harm; remove only stunted plants. If a whole bed changes at once, suspect weedkiller drift or waterlogging. White powder in late summer is harmless mildew.
    - Peony buds that stay small and never open have been hit by frost, drought or Botrytis, or the plant is too young or shaded. Stems flop under wet flowers, so put a ring support over them in early spring.
  container: Peonies can grow in pots at least 45 cm (18 in) wide and deep, in sun, but need a cold winter outdoors. Plant a potted peony in the garden at the same level that it grew in the pot.
  frost_tolerance: Peony is frost hardy once established.
