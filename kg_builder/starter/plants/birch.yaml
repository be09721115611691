name: birch
kind: plant
category: tree
scientific_name: Betula
aliases: [birch tree, river birch, silver birch, paper birch, abedul]
facts:
  description:
    - Birches are fast-growing, graceful deciduous trees, often with white or peeling bark.
    - Birch bark is white because of a waxy substance called betulin, which reflects winter sun. The bark is waterproof, and has been used for canoes, roofs and writing.
  family: Betulaceae
  propagation: Birches are grown from surface-sown seed or softwood cuttings.
  planting_time: Plant birches in early spring or autumn.
  optimal_ph: 5–6.5
  hardiness_zone: 2–7, or 4–9 for river birch
  height: 10–25 m
  longevity: 40–100 years
  light: Birches like full sun with cool, mulched roots.
  water: Water birches deeply in dry spells, as their roots are shallow.
  soil: Birches like moist, slightly acid soil.
  pruning: Prune birches from late summer to early winter, as they bleed in spring.
  pests:
    - Bronze birch borer, leaf miners and aphids attack birches.
    - Puckered, corrugated river birch leaves with white fluff beneath are caused by aphids, and brown blisters by leaf miners; neither needs treatment. Dieback from the top with D-shaped holes is bronze birch borer, which attacks drought-stressed white birches.
  diseases: Birches get leaf spots, rust and cankers.
  origin: Birch comes from the cool parts of the northern hemisphere.
  uses:
    - Birch is grown for its bark and light shade, and for plywood and firewood.
    - Birch wood is pale and fine-grained, and is used for plywood, furniture and firewood. The waterproof bark has made canoes and baskets, and the spring sap is drunk. Peeling bark from a living tree harms it.
  varieties: Well-known kinds of birch include silver, paper, river and Himalayan birch.
  planting_method:
    - Plant birch in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow a birch, give it sun on its crown and cool, moist, slightly acid soil, with a wide mulch and deep watering in drought. River birch stands heat and borers best. Do not pull off the peeling bark.
  plant_spacing: 5–10 m, or closer in a group
  fertilizer: Established birch rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  symptoms:
    - Birch leaves that are yellow with green veins, often with brown specks, have iron chlorosis from alkaline soil, common in river birch. Test the pH, apply chelated iron and sulphur, and mulch. Plain yellow inner leaves dropping in summer mean drought, so water deeply.
    - Sap dripping from a cut on a birch or maple is harmless and stops by itself once the leaves open. Do not seal or bind it. Prune birches from late summer to early winter to avoid bleeding.
  toxicity: Birch is not poisonous, and goats, sheep, horses and rabbits can safely browse its leaves and twigs.
  frost_tolerance: Birch is frost hardy once established.
  reproduction: Birch trees are pollinated by wind, from hanging catkins in spring. The tiny winged seeds are also dispersed by wind, so birch is among the first trees to colonise bare ground.
