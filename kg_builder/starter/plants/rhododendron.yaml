name: rhododendron
kind: plant
category: shrub
scientific_name: Rhododendron
aliases: [rhodie, rhody, buransh, rododendro]
facts:
  description: Rhododendrons are shallow-rooted, acid-loving shrubs with showy flower clusters.
  family: Ericaceae
  flowering: Most rhododendrons flower in spring or early summer.
  planting_method: Plant rhododendrons shallowly, with the root ball loosened and slightly above the soil, and mulch with bark.
  propagation: Rhododendrons are grown from layers or semi-ripe cuttings.
  planting_time: Plant rhododendrons in autumn or early spring.
  plant_spacing: 1–2.5 m
  optimal_ph: 4.5–6
  hardiness_zone: 4–8 depending on variety
  height: 0.5–6 m
  light: Rhododendrons like dappled shade and shelter from wind.
  water: Keep rhododendrons moist but not soggy, using rainwater where tap water is hard.
  soil: Rhododendrons need acid, humus-rich, well-drained soil and turn yellow on lime.
  fertilizer: Feed rhododendrons lightly in spring with a fertiliser for acid-loving plants.
  pruning: Prune and deadhead rhododendrons straight after flowering.
  pests: Vine weevil, lace bugs and scale insects attack rhododendrons.
  diseases: Rhododendrons get Phytophthora root rot, dieback, leaf spots and bud blast.
  toxicity: All parts of rhododendrons are poisonous to people, pets and livestock, and a little can kill sheep and goats.
  transplanting: Move rhododendrons in autumn or early spring with a wide, shallow root ball.
  origin: Rhododendron comes from Asia, above all the Himalaya and south-west China, with some species in North America and Europe.
  uses: Rhododendron is grown for its spring flowers in woodland gardens and shady borders.
  varieties: Well-known kinds of rhododendron include PJM, Nova Zembla, Cunningham's White and the compact yakushimanum hybrids.
  lifespan: Rhododendron is a perennial shrub that can live for 50 years or more.
