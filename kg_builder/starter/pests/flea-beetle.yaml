name: flea beetle
kind: pest
category: insect
hosts: [eggplant, brassica, radish, arugula, turnip, potato, tomato, mustard, rapeseed, amaranth, beet, flax, grape, ground cherry, horseradish, mesclun, quinoa, sweet alyssum, tomatillo, pepper, spinach, chard, sweet potato, okra, maize, nasturtium]
facts:
  description: Flea beetles are tiny, jumping beetles that do most harm to seedlings.
  symptoms:
    - Leaves are peppered with tiny round holes like shot.
    - Shiny black or striped beetles 2–3 mm long jump when disturbed.
    - Seedlings are stunted or killed.
    - Feeding leaves shallow pits and shot holes 1–3 mm wide, first on the seed leaves (cotyledons).
    - The beetles have enlarged hind legs, and their thin white larvae feed on roots and etch tracks in potato tubers.
  prevention: Cover crops with fine mesh from sowing, use sturdy transplants and clear debris.
  treatment:
    - Well-watered, established plants outgrow flea beetles; protect seedlings under heavy attack with a locally approved insecticide, following its label.
    - For flea beetles making shot holes in field radish, cabbage or brinjal seedlings, clear weeds, water to speed growth and spray neem oil. Use an approved insecticide only if seedlings are being destroyed, following the label.
  cause: Flea beetles overwinter in litter and weeds, and do most harm to seedlings in warm, dry spring weather.
  life_cycle:
    - Adults overwinter in leaf litter and hedges.
    - In spring the adults move to seedlings and feed on the leaves.
    - The females lay eggs in the soil near the plants.
    - The eggs hatch into larvae, most of which feed on roots.
    - The larvae pupate in the soil.
    - New adults emerge from the pupae in summer.
relations:
  controlled_by: [row cover, sanitation, neem oil]
