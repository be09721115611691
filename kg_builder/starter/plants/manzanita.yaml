name: manzanita
kind: plant
category: shrub
scientific_name: Arctostaphylos
aliases: [bearberry, kinnikinnick]
facts:
  description: Manzanitas are evergreen shrubs and ground covers of western North America with smooth red bark. Plant in autumn in sun and sharply drained soil. Once established, give little summer water and no fertiliser.
