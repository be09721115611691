name: pentas
kind: plant
category: flower
scientific_name: Pentas lanceolata
facts:
  description: Pentas is a heat-loving bedding plant with starry flower clusters that draw butterflies. Give it sun and regular water, and deadhead it. Frost kills it.
  planting_method: To grow pentas, plant after frost in full sun, 30–45 cm apart, water when the surface dries, and feed monthly. Deadhead for steady bloom. Frost kills it, but cuttings overwinter indoors.
  frost_tolerance: Pentas is frost tender, so sow or plant it out only after the last frost.
