name: bleeding heart
kind: plant
category: flower
scientific_name: Lamprocapnos spectabilis
synonyms: [Dicentra spectabilis]
facts:
  description: Bleeding heart is a spring perennial with arching sprays of heart-shaped flowers, which yellows and dies down in summer.
  family: Papaveraceae
  hardiness_zone: 3–9
  height: 0.6–0.9 m
  light: Bleeding heart likes partial shade.
  soil: Bleeding heart needs moist, humus-rich, well-drained soil.
  toxicity: All parts of bleeding heart are poisonous to people, pets and livestock.
  origin: Bleeding heart comes from northern China and Korea.
  uses: Bleeding heart is grown for its heart-shaped spring flowers in shady borders.
  varieties: Well-known kinds of bleeding heart include Alba, Gold Heart and Valentine.
  planting_method:
    - Plant bleeding heart in soil loosened with compost, with the crown at soil level, and water it in.
    - Plant a bare-root bleeding heart with the pointed buds upward and the stringy roots spread below, the crown 3–5 cm (1–2 in) under the soil. Any shoots already growing should stick out. If you cannot tell which end is which, lay it on its side.
  planting_time: Plant bleeding heart in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 45–75 cm
  water: Water bleeding heart whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  optimal_ph: 6–7.5
  fertilizer: Bleeding heart needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Bleeding heart is a perennial that dies down in summer and returns in spring.
  pests: The main pests of bleeding heart are slugs and aphids.
  diseases: The main disease of bleeding heart is root rot, which follows overwatering or poor drainage.
  propagation: Propagate bleeding heart by division while dormant, or from root cuttings.
  pruning: Prune bleeding heart to the ground once the leaves have yellowed.
  symptoms: Bleeding heart naturally turns yellow and dies back in early to mid summer, sooner in heat or dry soil, and returns next spring. Cut it down once yellow. Limp shoots in spring are usually frost damage or dry roots.
  frost_tolerance: Bleeding heart is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  shade_tolerance: Bleeding heart tolerates shade, and suits a spot that gets only a few hours of sun.
