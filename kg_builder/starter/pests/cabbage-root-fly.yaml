name: cabbage root fly
kind: pest
category: insect
scientific_name: Delia radicum
aliases: [cabbage maggot, root maggot, cabbage root maggot]
hosts: [brassica, radish, turnip, rutabaga]
facts:
  description: The cabbage root fly lays eggs beside brassica stems, and its maggots eat the roots.
  symptoms:
    - White, legless maggots tunnel in the roots.
    - Young plants turn bluish, wilt and stall.
    - Radishes and turnips have brown tunnels.
    - Small white eggs lie by the stem base, the maggots reach 8 mm, and brown pupae like rice grains lie among the roots.
  prevention: Rotate, and cover crops with mesh or fit collars around the stems at planting.
  treatment: Remove dying plants with their roots, and earth up and water the rest so that they reroot.
  cause: Cabbage root flies emerge from soil where brassicas grew, and lay beside young plants in cool, moist weather.
  life_cycle:
    - Flies emerge from the soil in spring.
    - The females lay eggs in the soil beside the stem.
    - The eggs hatch into maggots in about a week.
    - The maggots tunnel into the roots and feed for about three weeks.
    - The maggots pupate in the soil, and the last brood overwinters there.
relations:
  controlled_by: [row cover, crop rotation]
