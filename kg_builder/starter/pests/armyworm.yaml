name: armyworm
kind: pest
category: insect
aliases: [army worm, swarming caterpillar, ear-cutting caterpillar, sainik keet]
hosts: [rice, wheat, maize, barley, oat, sorghum, lawn grass, rye, ryegrass, taro, teff, triticale]
facts:
  description: Armyworms are caterpillars that appear in sudden outbreaks and move through crops in masses.
  symptoms:
    - Large numbers of striped green or brown caterpillars strip leaves at night, leaving only midribs.
    - Fields look grazed, starting from one edge.
    - Ears and panicles are cut off.
    - Eggs are laid in masses or rows on leaves, and young larvae skeletonise the foliage in groups.
    - Older larvae are smooth and 3–4 cm long, and some kinds gouge shallow, dry holes in tomatoes and peppers.
  prevention: Clear grassy weeds and scout at dusk when rain follows a dry spell.
  treatment:
    - Flood rice nurseries to bring larvae up for birds, trench around infested patches and if needed spray in the evening with a locally approved insecticide, following its label.
    - To control armyworm or ear-cutting caterpillar in paddy, flood the field to drive the larvae up the plants, put up bird perches and trench round infested plots. Spray chlorantraniliprole or quinalphos at dusk, when they feed, following the label. Harvest a ripe crop at once.
    - To control armyworm in wheat, which hides in straw by day and cuts leaves and ears at night, spray chlorantraniliprole or quinalphos in the evening, reaching the base of the plants, following the label. Treat only infested patches if the attack is local.
  cause: Armyworm outbreaks start when migrating moths lay on lush grass or cereals, often when rain follows a dry spell.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis, hand weeding, integrated pest management]
