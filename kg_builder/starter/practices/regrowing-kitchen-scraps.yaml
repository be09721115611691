name: regrowing kitchen scraps
kind: practice
category: planting
aliases: [regrowing vegetables, regrow from scraps]
facts:
  description: Spring onions, celery, lettuce and bok choy regrow from their bases in shallow water on a bright windowsill. Change the water often, and move them to soil once roots show, in one to three weeks, as water alone cannot feed them. Expect a small crop; lettuce and bok choy soon bolt.
