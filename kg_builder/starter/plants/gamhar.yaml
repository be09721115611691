name: gamhar
kind: plant
category: tree
scientific_name: Gmelina arborea
aliases: [kumil, kumizh, gmelina, gamari, white teak, shivan]
facts:
  description: Gamhar (kumil) is a fast-growing deciduous tree whose light, stable timber is used for furniture, plywood and carving.
  planting_method: To grow kumil (Gmelina), plant seedlings 3–4 m apart in manured pits with the monsoon, in deep, moist, well-drained soil. Water in the first summers and prune side branches for a straight trunk. Harvest at four to five years for pulp or 8–12 years for timber.
  pests: For leaf-eating beetles and caterpillars on young kumil trees, hand-pick them or spray neem, following the label. Fence the plot, as cattle and goats relish the leaves.
