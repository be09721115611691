name: asian pear
kind: crop
category: fruit
scientific_name: Pyrus pyrifolia
aliases: [nashi]
facts:
  description: Asian pears are trees with round, crisp, juicy fruit.
  family: Rosaceae
  hardiness_zone: 5–9
  time_to_bearing: 3–5 years
  pollination: Asian pears crop best with a second variety nearby.
  harvest:
    - Let Asian pears ripen on the tree, unlike European pears.
    - Asian pears ripen on the tree, so pick them when they change colour and taste sweet. Thin to one fruit a cluster in early summer for good size.
  diseases: Fire blight is the main disease of Asian pears.
  companions: Grow clover or another low legume between rows of Asian pear, keeping the ground next to the trunks clear.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young Asian pear trees, with the mulch clear of the trunk.
  origin:
    - Asian pear comes from China, Korea and Japan.
    - The largest producer of Asian pear today is China.
  uses: Asian pear is grown for crisp, juicy fruit that is eaten fresh.
  varieties: Well-known kinds of Asian pear include Hosui, Shinseiki, Nijisseiki and Olympic.
  planting_method: Plant grafted Asian pear in a wide hole with the graft well above the soil, then stake, water and mulch it.
  planting_time: Plant Asian pear in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 4–5 m
  light: Asian pear needs full sun.
  water: Water Asian pear deeply once a week in dry weather for its first two years, and after that in any dry spell while the fruit is swelling.
  soil: Asian pear grows best in deep, well-drained loam.
  optimal_ph: 6–7
  fertilizer: Feed Asian pear lightly in spring, as too much nitrogen invites fire blight.
  height: 3–6 m when pruned
  lifespan: Asian pear is a tree that crops for decades.
  pests: The main pests of Asian pear are codling moth, pear psylla and stink bugs.
  toxicity: Asian pear flesh is safe to eat, but the pips release cyanide if many are chewed.
  propagation: Propagate Asian pear by grafting onto a pear rootstock.
  pruning: Prune Asian pear in late winter, and thin the fruit to one per cluster.
  storage: Asian pear keeps for one to three months in a fridge.
  symptoms: Clusters of dying, blackened leaves at the branch tips of an Asian pear are usually fire blight, or a similar bacterial blast after a cold, wet spring. Cut 30 cm below the damage in dry weather, disinfect tools between cuts and avoid nitrogen feeds.
  frost_tolerance: Asian pear is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
