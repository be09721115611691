name: plum curculio
kind: pest
category: insect
scientific_name: Conotrachelus nenuphar
aliases: [curculio]
hosts: [plum, peach, cherry, apple, apricot, blueberry]
facts:
  description: The plum curculio is a North American weevil that attacks young tree fruit.
  symptoms:
    - Young fruit has small, crescent-shaped scars.
    - A legless white grub feeds near the stone.
    - Fruit drops early or grows knobbly.
    - The adult is a mottled brown weevil about 6 mm long, with a curved snout and four humps on its back.
  prevention: Collect fallen fruitlets promptly.
  treatment: Shake the weevils onto a sheet in the early morning, or just after petal fall use a locally approved insecticide, following its label.
  cause: Plum curculio overwinters in leaf litter near woods, and moves into fruit trees in warm weather around petal fall.
  life_cycle:
    - Adults overwinter in leaf litter near the orchard.
    - The adults move into the trees around blossom time.
    - The females lay eggs in young fruit, beside a crescent-shaped cut.
    - The eggs hatch into grubs, which feed in the fruit for 2–3 weeks.
    - The grubs leave the fallen fruit and burrow into the soil.
    - The grubs pupate in the soil, and new adults emerge in mid to late summer.
relations:
  controlled_by: [sanitation]
