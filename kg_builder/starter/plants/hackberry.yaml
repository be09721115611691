name: hackberry
kind: plant
category: tree
scientific_name: Celtis occidentalis
facts:
  description: Hackberry is a tough shade tree with naturally warty bark. Nipple-like bumps on its leaves and twiggy brooms are caused by tiny insects and mites, and need no treatment.
