name: pentas
kind: plant
category: flower
scientific_name: Pentas lanceolata
facts:
  description: Pentas is a heat-loving bedding plant with starry flower clusters that draw butterflies. Give it sun and regular water, and deadhead it. Frost kills it.
