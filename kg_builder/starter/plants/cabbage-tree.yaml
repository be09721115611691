name: cabbage tree
kind: plant
category: tree
scientific_name: Cordyline australis
aliases: [cordyline, ti kouka]
facts:
  description: The cabbage tree is a palm-like evergreen with tufts of sword-shaped leaves. It grows throughout New Zealand, from the far north to the south of the South Island, in swamps, on river banks, forest edges and open farmland up to about 1,000 m.
