name: wireworm
kind: pest
category: insect
aliases: [wire worm, click beetle]
hosts: [potato, carrot, maize, wheat, sweet potato, onion, lettuce]
facts:
  description: Wireworms are the soil-living larvae of click beetles and are most common after grass.
  symptoms:
    - Thin, hard, shiny orange-brown larvae up to 2.5 cm long are found in roots and soil.
    - Potatoes and carrots have narrow, deep holes.
    - Seeds are hollowed and seedlings wilt.
    - The jointed, cylindrical larvae have three pairs of short legs and bore into stems below ground, leaving gaps in the row.
    - Adults are slender brown click beetles that flip into the air when laid on their backs.
  prevention: Avoid root crops for a few years after grass, and cultivate before planting.
  treatment: Trap wireworms in buried pieces of potato and lift crops early; no spray rescues a growing crop.
  cause: Wireworms are the larvae of click beetles, which lay in grass, so they are worst for a few years after turf or pasture is dug.
  life_cycle:
    - Click beetles lay eggs in the soil of grassy ground.
    - The eggs hatch into larvae, the wireworms.
    - The larvae feed on roots and tubers for 2–5 years.
    - The larvae pupate in the soil in summer.
    - Beetles emerge from the pupae and overwinter in the soil.
relations:
  controlled_by: [crop rotation, tillage]
