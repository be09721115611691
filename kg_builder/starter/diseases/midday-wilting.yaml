name: midday wilting
kind: disease
category: normal
hosts: [cucurbit, hydrangea, tomato, pepper, eggplant, sunflower]
facts:
  description: Midday wilting is a passing droop when leaves lose water faster than roots supply it.
  symptoms:
    - Leaves droop in the hot afternoon sun though the soil is moist, and perk up fully by evening.
    - Large leaves look limp every sunny day but are fresh again each morning, with no yellowing.
  treatment: A brief droop on hot days is normal. Mulch, and water only if the soil is dry a finger deep; wilting that worsens daily or lasts overnight points to root or stem trouble.
