name: cherry laurel
kind: plant
category: shrub
scientific_name: Prunus laurocerasus
aliases: [english laurel, skip laurel]
facts:
  description: Cherry laurel is a fast-growing evergreen hedging shrub with large, glossy leaves.
  family: Rosaceae
  hardiness_zone: 6–9
  light: Cherry laurel grows in sun or shade.
  soil: Cherry laurel needs well-drained soil.
  pruning: Trim cherry laurel in late spring or early summer; it regrows from hard pruning.
  diseases: Cherry laurel gets shot hole, powdery mildew and root rot.
  toxicity: Cherry laurel leaves and seeds release cyanide and can kill livestock and poison people and pets; never use them as bay leaves.
  origin: Cherry laurel comes from south-east Europe and the Black Sea region.
  uses: Cherry laurel is grown for evergreen hedges and screens.
  varieties: Well-known kinds of cherry laurel include Rotundifolia, Otto Luyken and Schipkaensis.
  planting_method: Plant cherry laurel in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
  planting_time: Plant cherry laurel in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 60–100 cm for a hedge
  water: Water cherry laurel deeply once a week in dry weather for its first two years, and after that in long droughts.
  fertilizer: Feed cherry laurel once in spring with compost or a light dressing of balanced fertiliser.
  height: 4–8 m unclipped, or 1–2 m for compact kinds
  lifespan: Cherry laurel is an evergreen shrub that lives for decades.
  pests:
    - The main pests of cherry laurel are vine weevil, scale insects and borers.
    - A white, powdery or crusty coating on cherry laurel branches, with yellowing and dieback, is usually white prunicola scale and not a fungus. Prune out dead wood, scrub the bark with a soft brush and water, and spray horticultural oil while dormant, following the label.
  propagation: Propagate cherry laurel from semi-ripe cuttings in late summer.
  symptoms: Holes in cherry laurel leaves are usually shot hole disease, not insects, and the hedge grows out of it if you avoid overhead watering. Yellow leaves on new plants mean dry or waterlogged roots. Prune in late spring; laurel regrows from hard cutting.
