name: hydrangea
kind: plant
category: shrub
scientific_name: Hydrangea
aliases: [hortensia, 绣球花, endless summer hydrangea, bigleaf hydrangea, panicle hydrangea]
facts:
  description: Hydrangeas are deciduous shrubs with large white, pink or blue flower heads.
  family: Hydrangeaceae
  flowering:
    - Hydrangeas flower from early summer to autumn.
    - A bigleaf hydrangea that does not flower has usually lost its buds to frost or badly timed pruning.
  varieties: The main hydrangeas are bigleaf (mophead and lacecap), panicle, smooth, oakleaf and climbing.
  planting_method: Plant hydrangeas at their pot depth in soil improved with compost, then water and mulch.
  propagation: Root hydrangeas from 10–15 cm non-flowering cuttings in early summer, or layer a low branch.
  planting_time: Plant hydrangeas in autumn or spring.
  plant_spacing: 1–2.5 m
  optimal_ph: 5.5–6.5
  hardiness_zone: 5–9 for bigleaf kinds, and 3–8 for panicle and smooth ones
  height: 1–4 m
  spread: 1–3 m
  light: Hydrangeas like morning sun and afternoon shade; panicle kinds take full sun.
  water: Water hydrangeas deeply one to three times a week in dry weather, as they wilt quickly.
  soil:
    - Hydrangeas like rich, moist, well-drained soil.
    - Bigleaf hydrangeas flower blue in acid soil below about pH 5.5 and pink above 6.5; white kinds do not change.
  frost_tolerance: Late frost browns new hydrangea shoots, so cover them on cold nights; the plant usually recovers.
  fertilizer: Feed hydrangeas once in spring, as excess nitrogen gives few flowers.
  pruning:
    - Prune bigleaf and oakleaf hydrangeas just after flowering, and panicle and smooth kinds in late winter.
    - In spring, cut old hydrangea heads back to the first strong buds, and remove only stems that fail to leaf.
  pests: Aphids, scale insects, spider mites, slugs and deer attack hydrangeas.
  diseases: Hydrangeas get leaf spot, powdery mildew, grey mould and root rot.
  toxicity: Hydrangea leaves and flowers cause stomach upset in people, dogs, cats and horses.
  container: Grow compact hydrangeas in pots at least 45 cm wide and never let them dry out.
  transplanting: Move hydrangeas while dormant, in autumn or early spring.
  origin: Hydrangea comes from East Asia and the Americas.
  uses: Hydrangea is grown for its large flower heads, in borders and pots and for cutting or drying.
  lifespan: Hydrangea is a perennial shrub that can live for decades.
