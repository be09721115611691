name: ivy
kind: plant
category: climber
scientific_name: Hedera helix
aliases: [english ivy, common ivy, hiedra]
facts:
  description: Ivy is an evergreen, self-clinging European climber that is invasive in parts of North America and Australia.
  family: Araliaceae
  flowering: Mature ivy flowers in autumn.
  propagation:
    - Ivy cuttings root easily in water or soil.
    - To propagate ivy, cut 10–15 cm (4–6 in) pieces of young stem, strip the lower leaves and stand them in water or damp mix in bright, indirect light. White roots appear in two to four weeks; pot up when they are 3–5 cm (1–2 in) long.
  planting_time: Plant ivy in spring or autumn.
  optimal_ph: 6–7.5
  optimal_temperature: 10–21 °C
  hardiness_zone: 5–9
  height: up to 25 m
  light: Ivy grows in shade or sun, and likes bright indirect light indoors.
  water: Water potted ivy when the top 2 cm is dry.
  soil: Ivy grows in most drained soils.
  pruning: Cut ivy back in spring; to remove it, sever the stems at the base and dig out the roots.
  pests:
    - Spider mites, scale insects and aphids attack ivy.
    - Indoor ivy with dry, speckled leaves usually has spider mites, and clusters on the shoot tips are aphids. Shower the plant weekly, use insecticidal soap following the label, and keep it cool.
  diseases: Ivy gets leaf spots and root rot.
  toxicity: Ivy leaves and berries are poisonous to people and pets, and the sap can cause a rash.
  origin: Ivy comes from Europe and western Asia.
  uses: Ivy is grown as evergreen cover for walls and shady ground, and as a houseplant, but is invasive in parts of North America and Australia.
  varieties: Well-known kinds of ivy include Glacier, Goldchild, Buttercup and Needlepoint.
  planting_method: Check first that your kind of ivy is not invasive or banned locally, then plant it at its pot depth in a hole twice as wide as the root ball, and water well.
  plant_spacing: 30–60 cm as ground cover
  fertilizer: Ivy needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Ivy is a woody evergreen perennial that can live for many decades.
  control:
    - To remove ivy from a house or tree, cut the stems at the base, let the top die and then ease it off. Dig out the stump or paint it with triclopyr, following the label. Roots under a building can be left to rot; have any cracks checked by a surveyor.
    - To clear ivy from the ground, cut it into strips and roll it up like a carpet while the soil is moist, pulling out the roots. Remove regrowth for a year or two. Dry or bin the stems, as they root in a heap.
  symptoms: Indoor ivy with dry, dropping leaves usually has spider mites or is too warm; rinse it weekly and keep it cool. Yellow leaves and black stems mean overwatering. Outdoor ivy browned by winter regrows after a spring trim.
  frost_tolerance: Ivy is frost hardy once established.
  shade_tolerance: Ivy tolerates shade, and suits a spot that gets only a few hours of sun.
