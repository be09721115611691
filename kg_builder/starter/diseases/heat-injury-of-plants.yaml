name: heat injury of plants
kind: disease
category: disorder
hosts: [tomato, pepper, bean, lettuce, cucurbit, potato, wheat, hydrangea, hosta, japanese maple, rose]
facts:
  description: Heat injury occurs when very hot weather overwhelms a plant, even in moist soil.
  symptoms:
    - Leaves cup upwards and their edges turn dry and brown during a heatwave, and flowers shrivel.
    - Wheat ripens early with small, shrivelled grain after hot winds.
  treatment: Water deeply in the morning, mulch, and give garden plants afternoon shade. Do not feed or prune until it cools.
