name: fire blight
kind: disease
category: bacterium
aliases: [fireblight, blight]
hosts: [pear, apple, crabapple, quince, asian pear, hawthorn, loquat, serviceberry, pyracantha, cotoneaster, callery pear, rowan, flowering quince, medlar]
facts:
  description: Fire blight is a bacterial disease that can kill branches or whole pear and apple trees.
  symptoms:
    - Shoots wilt, turn black or brown as if burnt, and bend at the tip like a shepherd's crook.
    - Dead blossoms and leaves cling to the tree.
    - Bark has sunken cankers that ooze amber drops.
    - Blossoms first look water-soaked, and leaves blacken from the stalk along the midrib.
    - Wood under the cankers is streaked reddish brown, and young fruit turns black, oozes and shrivels.
  cause: Fire blight is caused by Erwinia amylovora, which insects and rain carry into blossoms in warm, wet springs.
  prevention: Plant resistant varieties, avoid heavy nitrogen and cut out cankers in winter.
  treatment:
    - In dry weather, cut blighted shoots at least 30 cm below the damage, disinfecting tools between cuts.
    - Fire blight must be reported in some countries.
  life_cycle:
    - The bacteria overwinter in cankers on the branches.
    - In spring the bacteria ooze from the cankers.
    - Insects and rain carry the bacteria to the flowers.
    - The bacteria move from the flowers into shoots and branches.
    - New cankers form on the branches in summer.
relations:
  caused_by: [Erwinia amylovora]
  controlled_by: [pruning, resistant varieties, copper fungicide]
