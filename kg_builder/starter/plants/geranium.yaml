name: geranium
kind: plant
category: flower
scientific_name: Pelargonium
aliases: [pelargonium, zonal geranium, ivy geranium, geranio]
facts:
  description: Bedding geraniums (Pelargonium) are tender southern African perennials, distinct from the hardy cranesbills.
  family: Geraniaceae
  flowering: Geraniums flower from late spring to autumn.
  propagation: Geraniums root easily from 8–10 cm cuttings in spring or late summer.
  planting_time: Plant geraniums out after the last frost.
  plant_spacing: 20–40 cm
  optimal_ph: 6–6.5
  optimal_temperature: 16–25 °C
  hardiness_zone: 10–11
  height: 30–90 cm
  light: Geraniums need about six hours of sun.
  water: Let geraniums dry a little between waterings.
  soil: Geraniums need free-draining soil.
  frost_tolerance: Frost kills bedding geraniums, so overwinter them in a cool, bright room.
  fertilizer: Give geraniums a high-potash feed every two weeks in summer.
  pruning: Deadhead geraniums, and cut leggy plants back by half in spring.
  pests: Aphids, whiteflies and budworms attack geraniums.
  diseases: Geraniums get grey mould, rust and bacterial blight.
  toxicity: Pelargonium geraniums are mildly toxic to dogs and cats.
  origin: Geranium comes from southern Africa, for the bedding and pot kinds (Pelargonium).
  uses:
    - Geranium is grown for its long-lasting flowers in pots, window boxes and beds.
    - Rose geranium essential oil is distilled from the leaves of scented pelargoniums and used in perfume, soap, aromatherapy and insect repellents. Evidence for health benefits is limited. Dilute it for the skin, do not swallow it, and keep it from cats.
  varieties: Well-known kinds of geranium include zonal, ivy-leaved, regal and scented geraniums.
  planting_method:
    - Plant geranium in free-draining soil or potting mix, at the depth it grew before, and pinch the tips.
    - To grow geraniums (pelargoniums), give them six hours of sun, let the top of the soil dry between waterings and feed every two weeks. Snap off spent flower stalks at the base. Red leaves usually follow cold nights.
  lifespan: Geranium is a tender perennial that is usually grown as an annual.
  symptoms: Geranium (pelargonium) buds that wither before opening usually follow overwatering, drying out, low light or a move; holes in them mean budworms. Snap off the stalk, give full sun and water when the top of the soil is dry. Yellow lower leaves usually mean too much water.
  storage: To overwinter geraniums, cut them back by half and keep them in a cool, bright room, barely moist. Or store them bare-rooted in a paper bag at about 7–10 °C (45–50 °F), and repot in early spring.
  reproduction: Bedding geraniums set seeds with feathery, spiral tails that blow away and twist into the soil. Hardy geraniums instead catapult their seeds from a beak-like fruit, hence the name cranesbill.
