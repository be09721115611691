name: peony
kind: plant
category: flower
scientific_name: Paeonia
aliases: [paeony, peonía, 芍药]
facts:
  description: Peonies are long-lived perennials and shrubs with large, often fragrant flowers.
  family: Paeoniaceae
  flowering: Peonies flower in late spring to early summer; deep planting, shade or a recent move stops them blooming.
  varieties: The three kinds of peony are herbaceous, tree and intersectional (Itoh).
  planting_method: Plant herbaceous peonies with the buds only 2–5 cm below the surface, and support the stems.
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
  pruning: Cut herbaceous peonies to the ground in autumn, but do not cut tree peonies down.
  harvest: Cut peonies when the buds are coloured and soft.
  pests: Peonies have few pests, and ants on the buds are harmless.
  diseases: Peonies get botrytis blight, powdery mildew and leaf blotch.
  toxicity: Peonies can cause vomiting and diarrhoea in dogs and cats.
  transplanting: Move peonies in autumn; they may take two or three years to flower again.
  origin: Peony comes from Asia, southern Europe and western North America.
  uses: Peony is grown for its large flowers in late spring, in borders and for cutting.
