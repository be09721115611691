name: palm
kind: plant
category: tree
aliases: [palm tree, palmera]
facts:
  description:
    - Palms are evergreen, mostly tropical plants with a crown of fan-shaped or feathery fronds.
    - Pods or branched, beaded stalks pushing out among a palm's fronds are its flowers and fruit. Such growth is normal, and you can leave it or cut it off without harm.
    - Palms are monocots, closer to grasses than to oaks. A palm trunk has no growth rings, cannot heal wounds and grows from one bud at the top, so it dies if that bud is cut off.
  family: Arecaceae
  propagation: Palms are grown from seed, and clumping kinds also from offshoots; they do not root from cuttings.
  planting_time: Plant palms in warm weather, in late spring or at the start of the rains.
  light: Most large palms like full sun, while indoor palms prefer bright indirect light.
  water: Water palms deeply when the topsoil dries, and regularly while they establish.
  soil: Most palms need well-drained soil.
  frost_tolerance: Most palms are frost-tender, though windmill palm stands about -12 °C.
  fertilizer: Feed palms in the growing season with a fertiliser that includes potassium, magnesium and manganese.
  pruning:
    - Remove only dead palm fronds and never cut the growing tip, as that kills the stem.
    - Remove only fully brown fronds, and flower or fruit stalks, from a palm. Cutting green fronds weakens it. Never cut off the top of a single-trunked palm, as it has one growing point and will die.
  pests: Palm pests include palm weevils, rhinoceros beetle, scale insects and mites.
  diseases: Palms get bud rot, Ganoderma trunk rot and leaf spots.
  container:
    - Potted palms like a snug, deep pot and little root disturbance.
    - For an indoor palm, give bright, indirect light, water when the top 3 cm (1 in) is dry, and repot seldom. Brown tips come from dry air, dry soil or salts. Parlour and kentia palms are the easiest.
  origin: Palms are native to tropical and subtropical regions around the world.
  uses: Palms are grown for food, oil, fibre, thatch or ornament, depending on the kind.
  varieties: Well-known kinds of palm include coconut, date, oil, areca, fan and parlour palms.
  planting_method: Plant a palm in warm weather at the depth it grew before, disturb the roots as little as possible and water it well.
  lifespan: Palms are evergreen perennials, and many live for decades.
  toxicity: Most true palms, such as parlour and kentia palms, are not poisonous to pets, but the so-called sago palm is a cycad and can kill them.
  symptoms:
    - Yellowing on a palm is normal on the oldest fronds. If it is widespread, suspect overwatering, too little light or a shortage of potassium or magnesium; indoors, check for spider mites. Let the top of the soil dry, use a palm fertiliser and remove fronds only when they are brown.
    - "A palm sprouting flower stalks from lower on the trunk, or offshoots from the base, is usually normal. If the top has stopped growing, tug the central spear: one that pulls out means bud rot, which a single-trunked palm often does not survive."
  temperature: "After a hard winter, cut only the fully brown fronds off a windmill or other hardy palm, as green parts still feed it. Tug the central spear: if it is firm, the palm should recover by summer. If it pulls out, keep the crown dry and treat it with copper fungicide, following the label."
  transplanting: To move a young palm, dig it in warm weather with a ball of roots, replant at the same depth and keep it moist. A palm cut off at the base cannot root. Seedlings need no feed for a couple of months, then a slow-release palm fertiliser.
  companions: Vegetables can grow near a palm, which casts little shade, but its dense surface roots take water and invade beds. Keep 2–3 m from the trunk or use containers or a raised bed with a solid base, and stay clear of falling fronds and of palms treated with systemic insecticide.
