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
