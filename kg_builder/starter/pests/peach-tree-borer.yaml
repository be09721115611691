name: peach tree borer
kind: pest
category: insect
scientific_name: Synanthedon exitiosa
aliases: [peachtree borer, borer]
hosts: [peach, cherry, plum, apricot, almond]
facts:
  description: The peach tree borer is a clearwing moth whose larvae girdle stone fruit trunks.
  symptoms:
    - Gum mixed with sawdust oozes from the base of the trunk.
    - Cream larvae feed under the bark at soil level.
    - The tree yellows and declines.
    - Masses of amber jelly and empty brown pupal cases lie at the foot of a peach, plum or cherry.
  prevention: Avoid wounding trunks and keep weeds away from the base.
  treatment: Dig out larvae carefully with a wire, and in summer protect the lower trunk with a locally approved insecticide, following its label.
  cause: Peach tree borer moths lay on the lower trunk in summer, and favour wounded or stressed trees.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap]
