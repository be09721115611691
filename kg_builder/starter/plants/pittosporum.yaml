name: pittosporum
kind: plant
category: shrub
scientific_name: Pittosporum
facts:
  description: Pittosporums are evergreen shrubs for hedges in mild areas, about zones 8–10. Trim in late spring. Leaf drop usually follows hard frost or wet soil, and sticky leaves mean scale or psyllids.
  symptoms: Pittosporum sheds some old inner leaves in late spring, which is normal. Heavy drop and dieback follow wet roots or hard frost, and sticky leaves mean scale or psyllids. Prune in spring; it regrows from old wood.
