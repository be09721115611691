name: mock orange
kind: plant
category: shrub
scientific_name: Philadelphus
aliases: [philadelphus]
facts:
  description: Mock orange is a hardy shrub for sun with very fragrant white flowers in early summer. Prune straight after flowering, removing a quarter of the oldest stems; spring pruning removes the buds.
  pruning: Prune mock orange straight after flowering, taking a quarter of the oldest stems to the ground. A bush that does not bloom was usually pruned in winter or spring, or is too shaded.
