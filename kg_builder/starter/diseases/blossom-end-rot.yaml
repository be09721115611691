name: blossom end rot
kind: disease
category: disorder
aliases: [end rot, bottom rot, blossom rot]
hosts: [tomato, pepper, eggplant, zucchini, squash, watermelon]
facts:
  description: Blossom end rot is a disorder, not an infection, in which the tip of a fruit runs short of calcium.
  symptoms:
    - The bottom of the fruit, opposite the stalk, turns brown or black, sunken and leathery.
    - The rot starts as a water-soaked spot on green, half-grown fruit, often the first of the season.
    - Leaves and stems look healthy.
    - A small, light tan patch at the blossom end enlarges into a dry, flattened lesion that can cover half the fruit and grow black mould.
    - On peppers the patch is pale and papery and often on the side near the tip.
    - Affected fruit ripens early, and some has hard, black tissue inside with no outer mark.
  cause: Blossom end rot comes from too little calcium reaching the fruit, usually through uneven watering, root damage or too much nitrogen rather than a lack in the soil.
  prevention: Keep the soil evenly moist, mulch, use large pots and go easy on nitrogen.
  treatment:
    - Pick off the affected fruit and water evenly; later fruit is usually sound.
    - Eggshells and Epsom salt do not cure blossom end rot, and lime helps only if a soil test shows a need.
    - Blossom end rot in a tomato crop, a sunken black patch at the base of the fruit, is calcium shortage brought on by uneven watering. Irrigate regularly, mulch, lime acid soil and cut back on urea. Calcium nitrate helps new fruit; fungicides do nothing.
relations:
  controlled_by: [watering, mulch, drip irrigation]
