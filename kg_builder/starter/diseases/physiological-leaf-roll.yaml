name: physiological leaf roll
kind: disease
category: disorder
aliases: [leaf roll, leaf curl, tomato leaf roll]
hosts: [tomato]
facts:
  description: Physiological leaf roll is a tomato plant's harmless response to stress.
  symptoms:
    - Lower leaves roll upwards and inwards along their length but stay green.
    - The rolled leaves feel thick and leathery.
    - New growth, flowers and fruit are normal.
    - Leaflets first cup upwards and then roll until their margins overlap, often after hard pruning or hot, dry weather.
    - Rolled leaves show no yellowing, mottling or spots, and the plant is not stunted.
  cause: Tomato leaves roll because of heat, wind, uneven watering, hard pruning or excess nitrogen.
  prevention: Harden off transplants, water evenly, mulch and prune lightly.
  treatment: Leaf roll needs no treatment and seldom lowers yield; twisted or yellow new leaves point instead to herbicide or a virus.
relations:
  controlled_by: [watering, mulch]
