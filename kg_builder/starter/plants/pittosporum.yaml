name: pittosporum
kind: plant
category: shrub
scientific_name: Pittosporum
facts:
  description: Pittosporums are evergreen shrubs for hedges in mild areas, about zones 8–10. Trim in late spring. Leaf drop usually follows hard frost or wet soil, and sticky leaves mean scale or psyllids.
