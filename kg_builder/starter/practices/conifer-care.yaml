name: conifer care
kind: practice
category: crop care
aliases: [conifer, evergreen tree, evergreens, needle drop, winter burn]
facts:
  description: Conifers need sun, well-drained soil and deep watering in dry spells, right up until the ground freezes. Most cannot sprout from bare old wood, so trim only within the green growth, and do not expect dead branches to refill.
  symptoms:
    - Inner needles of an evergreen turning yellow and dropping in autumn, while the tips stay green, is normal shedding. Browning at the tips, from the top down or all over is not, and points to drought, root trouble, mites or disease.
    - Evergreens that turn brown in late winter or spring, mostly on the sunny or windy side, have winter burn or salt damage. Wait until early summer, as live buds often cover it, then prune what is dead. Water well each autumn, mulch, and screen young plants with burlap.
    - Evergreens lose their lower branches from shade and crowding, or from needle cast and canker fungi, especially on the damp, shaded side. Cut the dead branches off in dry weather, as they will not regrow. Improve airflow, keep sprinklers off them and have needles tested before spraying.
    - Bare, brown patches on a conifer hedge, exposed when a neighbouring plant is removed, rarely grow back, except on yew. Green shoots nearby may slowly spread across. Tie some over the gap, or hide it with a shrub or a climber on a trellis.
    - A young or newly planted conifer that is turning brown has usually dried out at the root ball or is sitting in wet soil. Check by hand and correct the watering. If the buds are plump and the twigs bend, it may recover; if it is brown and brittle all over, it is dead.
  container: A potted Christmas tree goes brown from warm rooms, dry roots, or having been dug with few roots. Keep it indoors for no more than about ten days, then stand it outside in a cool, bright place in a larger pot, evenly moist. Brown branches will not green again.
  pruning: Prune most conifers in late winter or just as growth starts in spring, cutting back only to a green shoot. Do not remove the top of a spruce, fir or pine. If the leader is lost, tie the strongest side shoot upright to a cane.
  pests: To check a dull, browning evergreen for spider mites, tap a branch over white paper and look for moving specks. Hose the plant down weekly, or use horticultural oil on green-needled kinds, following the label. Broad insecticides make mites worse.
  temperature: Brush fresh snow off evergreens with upward strokes, but leave ice to melt, as frozen branches snap. Bent stems often straighten by summer, or can be tied in with soft straps.
