name: cabbage tree
kind: plant
category: tree
scientific_name: Cordyline australis
aliases: [cordyline, ti kouka, red star dracaena]
facts:
  description:
    - The cabbage tree is a palm-like evergreen with tufts of sword-shaped leaves. It grows throughout New Zealand, from the far north to the south of the South Island, in swamps, on river banks, forest edges and open farmland up to about 1,000 m.
    - Cordyline, including Red Star, is a palm-like plant hardy only to about zone 9, or sheltered zone 8. In colder places grow it in a pot and winter it indoors, cool and bright. A frosted plant often resprouts from the trunk or base.
