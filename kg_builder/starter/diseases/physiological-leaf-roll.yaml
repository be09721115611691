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
  cause: Tomato leaves roll because of heat, wind, uneven watering, hard pruning or excess nitrogen.
  prevention: Harden off transplants, water evenly, mulch and prune lightly.
  treatment: Leaf roll needs no treatment and seldom lowers yield; twisted or yellow new leaves point instead to herbicide or a virus.
relations:
  controlled_by: [watering, mulch]
