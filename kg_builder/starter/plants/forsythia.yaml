name: forsythia
kind: plant
category: shrub
scientific_name: Forsythia
aliases: [golden bells]
facts:
  description: Forsythia is a fast-growing deciduous shrub with yellow flowers on bare stems.
  family: Oleaceae
  flowering:
    - Forsythia flowers in early spring, on the previous year's wood.
    - A forsythia that flowers poorly was pruned in summer, autumn or winter, is too shaded, or lost its buds to severe cold. Prune only just after flowering, and remove some old stems each year.
  propagation: Forsythia roots easily from cuttings or layers.
  planting_time: Plant forsythia in autumn or early spring.
  plant_spacing: 1.2–2.5 m
  optimal_ph: 6–7.5
  hardiness_zone: 5–8
  height: 1.5–3 m
  spread: 1.5–3.5 m
  light: Forsythia flowers best in full sun.
  water: Water forsythia when young and in drought.
  soil: Forsythia grows in most drained soils.
  pruning:
    - Prune forsythia straight after flowering, cutting a third of the oldest stems to the base.
    - An overgrown forsythia can safely be reduced by a third or more. Just after flowering, cut the oldest stems to the ground and shorten the rest to a side shoot. The whole bush can even be cut to 10–15 cm (4–6 in), and will flower again in a year or two.
  diseases: Forsythia is mostly healthy but can get stem galls and twig blight.
  origin: Most kinds of forsythia come from East Asia.
  uses: Forsythia is grown for yellow flowers in early spring, often as a hedge.
  varieties: Well-known kinds of forsythia include Lynwood Gold, Meadowlark and the dwarf Gold Tide.
  planting_method: Plant forsythia in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
  fertilizer: Feed forsythia once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Forsythia is a perennial shrub that lives for decades.
  pests: Forsythia has few pests, though birds may strip the buds.
  toxicity: Forsythia is not known to be poisonous to people, dogs or cats.
  symptoms: Forsythia that flowers poorly was pruned after midsummer or is shaded. Flowers only near the ground mean that cold killed the buds above the snow. Knobbly galls on the stems should be cut out.
  frost_tolerance: Forsythia is frost hardy once established.
