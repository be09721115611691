name: hugelkultur
kind: practice
category: growing system
aliases: [hugel bed]
facts:
  description: Hugelkultur is growing on a mound of buried logs and branches, which hold water as they rot.
  planting_method:
    - For a hugelkultur bed, pile up logs and twigs, pack the gaps with manure or turf, soak it and cover it with at least 15–30 cm of soil.
    - In its first year a hugelkultur bed settles and its wood takes up nitrogen, so top it with 15–30 cm (6–12 in) of soil and compost and grow squash, beans or potatoes, with extra feed and water. Keep logs out of the reservoir of a wicking bed, where they go sour.
  fertilizer: Give a new hugelkultur bed extra nitrogen, as rotting wood ties it up at first.
  water:
    - Hugelkultur can work in the desert only if sunken, as raised mounds dry out in sun and wind. Bury well-soaked wood in a trench, finish at or below ground level, mulch deeply and irrigate. Wood rots slowly in dry soil and may attract termites.
    - Do not use a hugelkultur mound as the bank of a swale that holds much water, since buried wood floats and rots and the bank can burst. Build swale banks of solid earth with a spillway, and put hugel beds separately, slightly off contour.
    - Hugelkultur mounds do not go without watering at first. For a year or two they dry faster than flat ground, until the wood is sodden and rotting. Large, old mounds need less water in moist climates; in dry ones, bury the wood in a trench.
  soil:
    - "Sawdust is a poor substitute for logs in hugelkultur: it packs down, ties up far more nitrogen and is gone sooner. Use branches or coarse chips, or lay sawdust in thin layers with plenty of manure, well below the roots."
    - The best woods for hugelkultur are partly rotted alder, birch, poplar, maple, apple and oak. Old pine is fine in the bottom. Avoid treated timber, black walnut, rot-proof cedar and black locust, and live willow, which sprouts.
  yield: Hugelkultur beds usually crop modestly in the first year and best from the second or third, when the rotting wood holds water. They sink, dry out on top and can shelter rodents, so they suit squash and potatoes better than trees. Avoid black walnut, cedar and fresh willow.
