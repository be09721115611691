name: magnolia
kind: plant
category: tree
scientific_name: Magnolia
aliases: [magnolia tree, southern magnolia, star magnolia, saucer magnolia]
facts:
  description: Magnolias are deciduous or evergreen trees with large, often fragrant flowers.
  family: Magnoliaceae
  flowering: Deciduous magnolias mostly flower in spring, and evergreen ones in summer.
  propagation: Magnolias are grown from cuttings, layers or grafts.
  planting_time: Plant magnolias in autumn or spring, shallowly and in shelter.
  optimal_ph: 5.5–6.5
  hardiness_zone: 4–9 for deciduous kinds, and 7–10 for southern magnolia
  height: 3–25 m depending on species
  light: Magnolias like sun or light shade.
  water: Water young magnolias weekly in dry weather.
  soil: Magnolias like rich, moist, well-drained soil.
  frost_tolerance: Spring frost browns magnolia flowers but seldom harms the tree.
  pruning: Prune magnolias as little as possible, after flowering.
  pests: Scale insects are the main magnolia pest.
  diseases: Magnolias get leaf spots, cankers and sooty mould.
  toxicity: Magnolias are not toxic to dogs or cats.
  origin: Magnolia comes from East and South-East Asia and the Americas.
  uses: Magnolia is grown as an ornamental for its large flowers.
  varieties: Well-known kinds of magnolia include saucer, star, southern and sweetbay magnolia.
  planting_method: Plant magnolia in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
  plant_spacing: 3–12 m, depending on the kind
  fertilizer: Feed magnolia once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Magnolia is a long-lived tree or shrub that often lasts 50–100 years.
