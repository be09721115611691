name: hackberry
kind: plant
category: tree
scientific_name: Celtis occidentalis
facts:
  description: Hackberry is a tough shade tree with naturally warty bark. Nipple-like bumps on its leaves and twiggy brooms are caused by tiny insects and mites, and need no treatment.
  pests: Bumps on hackberry leaves are nipple galls, made by tiny psyllids. Nearly every hackberry has them and they do no real harm, even to a young tree, so no treatment is needed. Just keep a new tree watered.
