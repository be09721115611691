name: water lily
kind: plant
category: flower
scientific_name: Nymphaea
facts:
  description: Water lilies need still water and six hours of sun. Plant them in baskets of heavy soil topped with gravel, 30–60 cm (1–2 ft) deep, and divide them every few years. Hardy kinds overwinter below the ice.
