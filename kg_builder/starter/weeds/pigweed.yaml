name: pigweed
kind: weed
category: broadleaf weed
aliases: [redroot pigweed, palmer amaranth, waterhemp, jangli chaulai]
hosts: [maize, soybean, cotton, tomato, potato, pepper]
facts:
  description: Pigweeds are wild amaranths, fast summer annuals that shed huge numbers of seeds.
  symptoms:
    - Upright plants bear dense, bristly green flower spikes.
    - Leaves are oval, often with a notched tip.
    - The taproot and stem base are often red.
  prevention: Mulch or grow cover crops, and remove every plant before it seeds.
  treatment: Hoe pigweed before it is 10 cm tall or use a locally approved herbicide, following its label, bearing in mind that resistance is common.
  toxicity: Pigweed can poison cattle and pigs that eat a lot of it.
relations:
  controlled_by: [hand weeding, mulch, cover crop, crop rotation]
