name: juniper
kind: plant
category: shrub
scientific_name: Juniperus
aliases: [eastern red cedar, enebro]
facts:
  description:
    - Junipers are tough evergreen conifers ranging from ground cover to trees.
    - Juniper berries are not true berries but fleshy seed cones, which on common juniper take about 18 months or more to ripen. Birds eat them and disperse the seeds.
  family: Cupressaceae
  propagation: Junipers are grown from cuttings taken in autumn or winter.
  planting_time: Plant junipers in spring or early autumn.
  optimal_ph: 6–7.5
  hardiness_zone: 3–9
  height: 0.2–15 m depending on kind
  light: Junipers need full sun, and even bonsai junipers must live outdoors.
  water: Established junipers in the ground need little water.
  soil: Junipers grow in poor soil if it drains well.
  pruning:
    - Trim junipers in early spring, never back into bare wood.
    - Prune junipers in early spring by cutting long branches back to a green side shoot hidden under the one above. Never cut into the bare centre. A badly overgrown juniper is better replaced.
  pests: Bagworms, spider mites and scale insects attack junipers.
  diseases: Junipers get tip blight, cedar-apple rust and root rot.
  toxicity: Only some juniper berries, such as common juniper's, are used as a spice; savin juniper is poisonous.
  origin: Juniper comes from the northern hemisphere, from the Arctic to the mountains of East Africa.
  uses: Juniper is grown as evergreen ground cover, screens and bonsai, and common juniper for the berries that flavour gin.
  varieties: Well-known kinds of juniper include Blue Rug, Blue Star, Skyrocket and eastern red cedar.
  planting_method:
    - Plant juniper in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
    - To grow junipers, give them full sun, well-drained soil and room for their mature spread. Water only until established. Junipers thin out in shade, and get tip blight under sprinklers.
  plant_spacing: 1–3 m, depending on the kind
  fertilizer: Established juniper rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Juniper is a long-lived evergreen shrub or tree.
  symptoms:
    - Junipers turn brown from winter or freeze injury, tip blight, spider mites, bagworms, voles chewing the bark, or wet soil. If new green growth shows, water in dry spells, wait until early summer and prune out the dead parts. Branches with no green will not resprout.
    - Brown, woody balls on a juniper or red cedar that sprout orange, jelly-like horns in wet spring weather are cedar apple rust. The juniper is hardly harmed, but the spores spot apple and hawthorn leaves. Prune the galls off in late winter.
  frost_tolerance: Juniper is frost hardy once established.
  drought_tolerance: Juniper is drought tolerant once established, and needs watering only in its first season and in long dry spells.
