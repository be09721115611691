name: japanese beetle
kind: pest
category: insect
scientific_name: Popillia japonica
hosts: [rose, grape, raspberry, common bean, soybean, maize, apple, cherry, plum, birch, basil, hibiscus, crape myrtle, lawn grass, astilbe, canna, coneflower, crabapple, hollyhock, zinnia, linden, elm, japanese maple, peach, blueberry, blackberry, okra, dahlia, virginia creeper]
facts:
  description: The Japanese beetle eats the leaves of hundreds of plants in summer, and its grubs feed on lawn roots.
  symptoms:
    - Metallic green beetles about 1 cm long, with copper wing cases and white side tufts, feed in groups.
    - Leaves are eaten to a lacy skeleton.
    - Flowers and ripe fruit are chewed.
    - The larvae are C-shaped white grubs up to 2.5 cm long that eat grass roots.
  prevention: Net valued plants for the 6–8 weeks of beetle flight, and keep lure traps well away, as they attract more than they catch.
  treatment: Knock the beetles into soapy water early each morning; for heavy attacks use a locally approved insecticide, following its label, keeping it off flowers.
  life_cycle:
    - Adults emerge from the soil in early summer.
    - The females lay eggs in turf.
    - The eggs hatch into grubs, which eat grass roots.
    - The grubs move deeper in autumn and overwinter in the soil.
    - The grubs pupate in the soil in late spring.
  cause: Japanese beetles grow up as grubs in moist turf, and the adults are drawn to leaves that others are already eating.
  control: To protect roses and other ornamentals from Japanese beetles, knock them into soapy water early each morning through their six-week season. Do not put traps near plants, as they draw in more. Treating your lawn for grubs does not stop adults flying in.
relations:
  controlled_by: [row cover, neem oil]
