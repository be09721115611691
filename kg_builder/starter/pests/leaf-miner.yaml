name: leaf miner
kind: pest
category: insect
aliases: [leafminer, serpentine leaf miner, minador, 潜叶蝇]
hosts: [tomato, spinach, chard, beet, pea, bean, cucurbit, lettuce, onion, peanut, mustard, chrysanthemum, boxwood, birch, holly, allium, arborvitae, celery, columbine, gerbera, quinoa, sugar beet, basil, potato, eggplant, pepper, okra, cowpea, nasturtium, coffee, cashew, apple, elm, oak, lilac, castor]
facts:
  description: Leaf miners are the larvae of small flies, moths and sawflies that feed inside leaves.
  symptoms:
    - Winding white trails or squiggly lines, or pale blotches, run through the leaves.
    - A tiny larva can be seen inside against the light.
    - Badly mined leaves turn brown and dry.
    - The mines widen as they go and hold a thin, dark line of droppings (frass).
    - Adults are black and yellow flies about 2 mm long, whose feeding and egg laying stipple the leaves with white dots.
    - The yellow maggots drop out of the leaf and turn into brown, seed-like pupae.
  prevention: Cover crops with fine mesh, rotate, and avoid broad-spectrum sprays that kill parasitic wasps.
  treatment:
    - Squash the larvae in their mines or pick off mined leaves; most plants need no spray.
    - For leaf miner in pea, tomato, beans or gourds, pick off leaves with white winding tunnels, hang yellow sticky traps and spray neem seed kernel extract. Use abamectin or cyantraniliprole only for severe attacks, following the label.
    - To control leaf miner in groundnut, which blisters and webs the leaflets until the field looks burnt, use light or pheromone traps, relieve drought and avoid following soybean. Spray quinalphos, spinosad or chlorantraniliprole when mines become common, following the label.
  cause: Leaf miners hatch from eggs laid in or on leaves, and flare up where broad-spectrum sprays have killed the wasps that control them.
  life_cycle:
    - Females lay eggs in or on the leaves.
    - The eggs hatch into larvae within a week.
    - The larvae tunnel inside the leaf for 1–3 weeks.
    - The larvae pupate in the leaf or drop to pupate in the soil.
    - Adults emerge from the pupae.
relations:
  controlled_by: [row cover, sanitation, neem oil, sticky trap]
