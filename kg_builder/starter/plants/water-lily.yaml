name: water lily
kind: plant
category: flower
scientific_name: Nymphaea
facts:
  description: Water lilies need still water and six hours of sun. Plant them in baskets of heavy soil topped with gravel, 30–60 cm (1–2 ft) deep, and divide them every few years. Hardy kinds overwinter below the ice.
  symptoms: A water lily that does not flower needs six hours of sun, still water, fertiliser tablets or dividing. Old pads yellow naturally after a few weeks and can be pulled off. Hardy kinds overwinter if the roots stay below the ice.
