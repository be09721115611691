name: spruce
kind: plant
category: tree
scientific_name: Picea
aliases: [spruce tree, blue spruce, norway spruce, alberta spruce, colorado spruce, dwarf alberta spruce]
facts:
  description:
    - Spruces are conical evergreens of cool climates, with sharp single needles and hanging cones.
    - Spruce trees are adapted to the cold northern forest, or taiga, by a conical shape and springy branches that shed snow, and by waxy needles that save water while the ground is frozen.
  family: Pinaceae
  propagation: Spruces are grown from seed, and named kinds by grafting or cuttings.
  planting_time: Plant spruces in spring or early autumn.
  optimal_ph: 5–7
  hardiness_zone: 2–7
  height: 15–50 m, and less for dwarf kinds
  spread: 3–9 m
  light: Spruces need full sun.
  water: Water spruces deeply in drought, keeping the needles dry.
  soil: Spruces like moist, well-drained, acid soil.
  pruning: Trim only a spruce's new growth, as bare wood does not resprout.
  pests:
    - Spider mites, bagworms, aphids, adelgids and budworm attack spruces.
    - Pineapple-like or cone-shaped swellings on spruce tips are adelgid galls, which are mostly cosmetic; snip them off while green. Dull, speckled needles with fine webbing are spider mites. Oil and soap sprays strip the blue colour from blue spruce.
  diseases: Needle cast and Cytospora canker kill spruce branches from the bottom up.
  origin: Spruce comes from the cool and cold parts of the northern hemisphere.
  uses:
    - Spruce is grown for timber, paper, windbreaks and Christmas trees.
    - Spruce wood is light and strong for its weight, and is used for house framing, paper and the soundboards of pianos, guitars and violins.
  varieties:
    - Well-known kinds of spruce include Norway, Colorado blue, white, Sitka and dwarf Alberta spruce.
    - Where blue spruce suffers from needle cast and canker, replace it with Norway, Serbian or Oriental spruce, or white fir, in full sun with plenty of room.
  planting_method:
    - Plant spruce in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow a spruce, plant it in full sun and well-drained soil, at least 4–6 m (13–20 ft) from other trees and buildings. Water in drought, and keep sprinklers off the needles. Soft, pale, drooping new tips in spring are normal.
  plant_spacing: 4–8 m for full-sized kinds
  fertilizer: Established spruce rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Spruce is an evergreen tree that can live for centuries in the wild.
  toxicity: Spruce is not known to be poisonous, though swallowed needles can irritate a pet's mouth and gut; do not confuse it with deadly yew.
  symptoms:
    - A blue spruce that loses its inner needles and thins from the bottom up usually has needle cast fungus; whole branches dying with white resin are Cytospora canker. Both are common in humid regions. Prune dead limbs when dry and water in drought. Spring fungicide, following the label, protects only new needles.
    - Dwarf Alberta spruce turns brown from spider mites, which cause dull speckling in spring and autumn, or from winter burn on the sunny side. Hose it down regularly and water well before winter. Dead patches seldom fill in.
  frost_tolerance: Spruce is frost hardy once established.
  reproduction: Spruces reproduce by cones. Wind carries pollen to the female cones, which hang down and open in autumn to release winged seeds.
