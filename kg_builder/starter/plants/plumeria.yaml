name: plumeria
kind: plant
category: tree
scientific_name: Plumeria
aliases: [frangipani]
facts:
  description:
    - Plumeria is a small tropical tree with thick branches and very fragrant flowers.
    - Plumeria and frangipani are the same plant. The flowers smell strongest at night to lure hawk moths, which pollinate them although there is no nectar.
  family: Apocynaceae
  hardiness_zone: 10–12
  light: Plumeria needs at least six hours of sun.
  water: Let plumeria dry between waterings, and keep it dry while leafless.
  propagation: Dry a 30–45 cm plumeria cutting for one to two weeks, then plant it in gritty mix.
  frost_tolerance: Plumeria is killed by frost.
  toxicity: Plumeria's milky sap irritates the skin, eyes and stomach of people and pets.
  origin: Plumeria comes from Mexico, Central America and the Caribbean.
  uses: Plumeria is grown for its scented flowers, which are used in garlands.
  planting_method:
    - Plant plumeria in gritty soil or a pot with drainage holes, and stake it until it roots firmly.
    - To grow plumeria, give it full sun, warmth and very free-draining soil. Let a cutting dry for a week or two, plant it and hardly water until leaves appear. Plumeria drops its leaves in winter, when it should be kept dry and above 10 °C (50 °F).
  planting_time: Plant plumeria in spring or early summer, once nights are warm.
  plant_spacing: 3–6 m
  soil: Plumeria grows in most soils that drain well.
  fertilizer: Feed plumeria every few weeks in the growing season with a flowering-plant fertiliser, and not while it is dormant.
  height: 3–8 m in the ground
  lifespan: Plumeria is a long-lived, frost-tender shrub or tree.
  pests: The main pests of plumeria are mealybugs, scale insects and spider mites.
  diseases: The main diseases of plumeria are rust and stem rot.
  pruning: Prune plumeria in late winter or early spring, wearing gloves against the sap.
  flowering: A plumeria (frangipani) that will not bloom needs at least six hours of sun, heat and regular feeding with a low-nitrogen fertiliser. Seedlings take three to five years, and pruned branches a year or two.
  symptoms: A shrivelled plumeria stem that is still firm is thirsty; a soft or black one is rotting from cold, wet soil, so cut back to white tissue and let it dry. Black leaf patches are usually cold or sunburn, and orange powder beneath is rust.
