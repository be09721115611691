name: cabbage white butterfly
kind: pest
category: insect
scientific_name: Pieris
aliases: [cabbage worm, cabbageworm, cabbage butterfly, cabbage caterpillar, cabbage white, imported cabbageworm, cabbage moth, 菜青虫]
hosts: [brassica, mustard, radish, turnip, nasturtium, horseradish]
facts:
  description: Cabbage whites are white butterflies whose caterpillars eat the leaves of the cabbage family.
  symptoms:
    - Velvety green caterpillars, or groups of yellow and black ones, chew large holes in the leaves.
    - Dark green droppings collect in the heads.
    - White butterflies flutter about and lay yellow eggs under the leaves.
    - The ribbed, bullet-shaped eggs stand singly or in batches, and the sluggish green larvae reach 3 cm, with a faint yellow line down the back.
  prevention: Cover plants with fine netting from planting, held clear of the leaves.
  treatment:
    - Crush the eggs, pick off caterpillars and treat young ones with a locally approved Bacillus thuringiensis spray, following its label.
    - To manage cabbage butterfly larvae on cabbage, cauliflower or radish, pick off leaves with yellow egg clusters or groups of young caterpillars twice a week. Spray Bt or neem seed kernel extract while they are small; both suit organic crops. Use spinosad for heavy attacks, following the label.
  life_cycle:
    - Butterflies lay eggs under the leaves.
    - The eggs hatch into caterpillars in about a week.
    - The caterpillars feed on the leaves for 2–4 weeks.
    - The caterpillars pupate on plants, walls or fences, and the last brood overwinters there.
    - Butterflies emerge from the pupae, in two or more generations a year.
  cause: Cabbage white butterflies find uncovered brassicas by scent and lay on them from spring to autumn.
relations:
  is_a: [caterpillar]
  controlled_by: [row cover, Bacillus thuringiensis, neem oil]
