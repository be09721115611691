name: viburnum
kind: plant
category: shrub
scientific_name: Viburnum
aliases: [snowball bush, arrowwood, laurustinus, guelder rose]
facts:
  description: Viburnums are deciduous or evergreen shrubs grown for flower clusters, berries and screening.
  family: Viburnaceae
  flowering: Most viburnums flower in spring, and a few in winter.
  propagation: Viburnums are grown from summer cuttings or layers.
  planting_time: Plant viburnums in autumn or spring.
  plant_spacing: 1.5–3 m
  optimal_ph: 5.5–7
  hardiness_zone: 3–9 depending on species
  height: 1–6 m
  light: Viburnums grow in sun or partial shade.
  water: Water viburnums when young and in dry spells.
  soil: Viburnums like moist, well-drained soil.
  pruning:
    - Prune viburnums just after flowering.
    - Prune viburnums just after flowering, removing a few of the oldest stems and any upright suckers. Most need a second, different plant of the same kind nearby to set berries.
  pests: Viburnum leaf beetle and aphids are the main pests.
  diseases: Viburnums get mildews, leaf spots and canker.
  pollination: Most viburnums berry best beside another variety of the same species.
  origin: Most kinds of viburnum come from the temperate northern hemisphere.
  uses: Viburnum is grown for its flowers and berries, and as a hedge.
  varieties: Well-known kinds of viburnum include Korean spice, doublefile, arrowwood, snowball and laurustinus.
  planting_method: Plant viburnum in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
  fertilizer: Feed viburnum once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Viburnum is a perennial shrub that lives for decades.
  symptoms: Viburnum leaves eaten to lace are the work of viburnum beetle; prune out egg-pitted twigs in winter. Curled tips are aphids, and blotches with leaf drop in damp weather are mildew or leaf spot. Whole branches dying suggest canker or wet roots.
