name: water lily
kind: plant
category: flower
scientific_name: Nymphaea
facts:
  description:
    - Water lilies need still water and six hours of sun. Plant them in baskets of heavy soil topped with gravel, 30–60 cm (1–2 ft) deep, and divide them every few years. Hardy kinds overwinter below the ice.
    - Water lilies are adapted to ponds by broad, waxy leaves that float on air spaces and have their pores (stomata) on the upper side. Long, flexible stalks carry air down to the roots in the mud.
  symptoms: A water lily that does not flower needs six hours of sun, still water, fertiliser tablets or dividing. Old pads yellow naturally after a few weeks and can be pulled off. Hardy kinds overwinter if the roots stay below the ice.
  reproduction: Water lilies are pollinated by beetles and bees, and their seeds are dispersed by water, floating for a while before they sink. The plants also spread by rhizomes.
