name: tulsi
kind: crop
category: herb
scientific_name: Ocimum tenuiflorum
synonyms: [Ocimum sanctum]
aliases: [holy basil, tulasi, तुलसी]
facts:
  description: Tulsi, or holy basil, is a clove-scented, short-lived tropical shrub used in tea, medicine and worship.
  family: Lamiaceae
  planting_method:
    - Sow tulsi seed barely covered in warm soil, and transplant it at about six weeks.
    - {text: "To grow tulsi as a crop in India, raise 200–300 g/ha of seed in a nursery in April–May and transplant at six weeks, 40–45 cm apart. Cut at full bloom, about 90 days later, 15–20 cm above the ground, and again every 70 days or so.", conditions: [South Asia]}
  plant_spacing: 30–45 cm
  height: 0.3–1 m
  light: Tulsi needs at least four to six hours of sun.
  water: Water tulsi when the surface dries, and never leave it standing in water.
  pruning: Pinch off tulsi's flower spikes to keep it leafy.
  frost_tolerance: Tulsi is killed by frost.
  origin: Tulsi comes from the Indian subcontinent.
  uses: Tulsi is grown for worship, herbal tea and traditional medicine.
  varieties: Well-known kinds of tulsi include green Rama tulsi and purple Krishna tulsi.
  planting_time: Plant tulsi once frost has passed, or at the start of the monsoon.
  soil: Tulsi grows best in fertile, well-drained loam.
  fertilizer: Feed tulsi with a little compost every month or two while it grows.
  lifespan: Tulsi is a short-lived perennial that is grown as an annual where there is frost.
  pests: The main pests of tulsi are aphids, mealybugs, whiteflies and lace bugs.
  diseases:
    - The main diseases of tulsi are root rot, leaf spot and powdery mildew.
    - For root rot and leaf blight in a tulsi crop, keep the field drained, remove dying plants and cut the crop before blight spreads. Apply Trichoderma with the manure, following the label.
  propagation: Propagate tulsi from seed or stem cuttings.
  harvest: Harvest tulsi by pinching off the shoot tips, taking no more than a third of the plant.
  time_to_harvest: 60–90 days from planting
  storage: Dry tulsi in airy shade and keep it in an airtight jar away from light for up to a year.
  weeds: Weed tulsi by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Tulsi needs no pollination to give a crop, unless you want seed.
  reproduction: Tulsi reproduces by seed. Bees pollinate its spikes of small purplish flowers, called manjari, and the tiny seeds fall and sprout round the parent.
