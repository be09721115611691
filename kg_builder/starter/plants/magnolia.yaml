name: magnolia
kind: plant
category: tree
scientific_name: Magnolia
aliases: [magnolia tree, southern magnolia, star magnolia, saucer magnolia]
facts:
  description:
    - Magnolias are deciduous or evergreen trees with large, often fragrant flowers.
    - The southern magnolia is the state flower of Mississippi and Louisiana. Magnolias are named after the French botanist Pierre Magnol.
  family: Magnoliaceae
  flowering:
    - Deciduous magnolias mostly flower in spring, and evergreen ones in summer.
    - Magnolia flowers naturally turn brown and leathery as they fade, each lasting only days. Flowers that go brown and mushy overnight were frosted, which does not harm the tree.
    - A magnolia that does not flower is usually too young, too shaded, or lost its buds to frost. Grafted trees bloom in two to five years, and seedlings can take ten or more.
  propagation:
    - Magnolias are grown from cuttings, layers or grafts.
    - Magnolias from seed grow slowly, often only 15–30 cm (6–12 in) in the first year, and can take ten years or more to flower. Keep seedlings in light shade, evenly moist, and protect them in their first winter.
  planting_time: Plant magnolias in autumn or spring, shallowly and in shelter.
  optimal_ph: 5.5–6.5
  hardiness_zone: 4–9 for deciduous kinds, and 7–10 for southern magnolia
  height: 3–25 m depending on species
  light: Magnolias like sun or light shade.
  water: Water young magnolias weekly in dry weather.
  soil: Magnolias like rich, moist, well-drained soil.
  frost_tolerance: Spring frost browns magnolia flowers but seldom harms the tree.
  pruning:
    - Prune magnolias as little as possible, after flowering.
    - Prune magnolias as little as possible, after flowering and by midsummer, removing whole branches to a fork. Heavy cuts heal slowly and cause upright water shoots, so reduce a large tree over several years.
  pests:
    - Scale insects are the main magnolia pest.
    - A magnolia dripping sticky sap, with blackened leaves, wasps and waxy bumps on the twigs, has magnolia scale. The tree can be saved. Rub off or prune out the worst, and spray horticultural oil in late summer to early autumn, when the young crawl, and again before bud break, following the label.
  diseases: Magnolias get leaf spots, cankers and sooty mould.
  toxicity: Magnolias are not toxic to dogs or cats.
  origin: Magnolia comes from East and South-East Asia and the Americas.
  uses: Magnolia is grown as an ornamental for its large flowers.
  varieties: Well-known kinds of magnolia include saucer, star, southern and sweetbay magnolia.
  planting_method:
    - Plant magnolia in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow a magnolia, plant it in spring in moist, well-drained, slightly acid soil, sheltered from wind and late frost, with room to spread. Mulch it, and do not dig among its shallow, fleshy roots.
  plant_spacing: 3–12 m, depending on the kind
  fertilizer: Feed magnolia once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Magnolia is a long-lived tree or shrub that often lasts 50–100 years.
  symptoms: Evergreen and sweetbay magnolias shed yellow, spotted old leaves in spring, which is normal, more so after planting. Brown patches after winter are cold burn. If the new growth is clean, just rake up and water in dry spells.
  reproduction: Magnolias are ancient flowering plants pollinated mainly by beetles. The cone-like fruit releases bright red seeds, which birds disperse.
