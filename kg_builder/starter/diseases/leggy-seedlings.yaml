name: leggy seedlings
kind: disease
category: disorder
aliases: [leggy seedling, leggy, legginess, etiolation, etiolated, spindly seedling]
hosts: [plants]
facts:
  description: Leggy seedlings are young plants that have stretched in search of light.
  symptoms:
    - Stems are long, thin and pale, with wide gaps between small leaves.
    - Seedlings lean towards the window or flop over.
    - Succulents stretch and lose their tight shape.
  cause: Seedlings grow leggy from too little light, made worse by warmth and crowding.
  prevention: Give seedlings 14–16 hours a day close under a grow light, thin them early and keep them cooler once they sprout.
  treatment:
    - Move leggy seedlings into stronger light and give them a gentle breeze.
    - Leggy tomatoes can be replanted deep, as they root along the buried stem.
relations:
  controlled_by: [grow light, thinning]
