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
  harvest: Let Asian pears ripen on the tree, unlike European pears.
  diseases: Fire blight is the main disease of Asian pears.
