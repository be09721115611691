name: chinch bug
kind: pest
category: insect
scientific_name: Blissus
aliases: [chinchbug]
hosts: [lawn grass, maize, sorghum, st augustine grass, kentucky bluegrass]
facts:
  description: Chinch bugs are tiny sap suckers that kill grass in hot, sunny places.
  symptoms:
    - Yellow patches spread and turn brown in sunny lawn and do not recover with water.
    - Black bugs about 4 mm long with white wings, and red nymphs, run in the thatch.
    - The roots stay intact.
    - St Augustine grass dies outwards from paths and drives in hot weather, with a yellow rim to each patch.
  prevention: Reduce thatch, water in drought and avoid excess nitrogen.
  treatment: Confirm the bugs at the edge of a patch, then spot-treat with a locally approved insecticide, following its label.
  cause: Chinch bugs thrive in hot, dry, sunny lawns with thick thatch and heavy nitrogen feeding.
relations:
  controlled_by: [watering, resistant varieties]
