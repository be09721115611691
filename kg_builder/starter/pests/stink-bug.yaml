name: stink bug
kind: pest
category: insect
aliases: [stinkbug, shield bug, brown marmorated stink bug, green stink bug]
hosts: [tomato, pepper, soybean, bean, okra, maize, cotton, apple, peach, asian pear, macadamia, rice, sorghum, cowpea, eggplant, pear, pecan, raspberry, blackberry, citrus]
facts:
  description: Stink bugs are shield-shaped insects that pierce fruit and seeds, though some kinds are useful predators.
  symptoms:
    - Green or brown shield-shaped bugs give off a strong smell when handled.
    - Tomatoes get cloudy yellow spots with white, spongy flesh beneath.
    - Fruit is dimpled and seeds shrivel.
    - Barrel-shaped eggs stand in neat clusters under leaves, and the rounded, wingless nymphs are often brightly marked.
    - Each feeding puncture is a dark pinprick ringed by a pale patch that stays yellow or green as fruit ripens.
  prevention: Clear weeds around the plot and net crops.
  treatment: Knock the bugs into soapy water and crush their barrel-shaped eggs; sprays work poorly on adults.
  cause: Stink bugs move in from weeds, hedges and harvested crops as fruit and pods form, and overwinter in litter and buildings.
relations:
  controlled_by: [row cover, hand weeding]
