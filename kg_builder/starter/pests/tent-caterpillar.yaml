name: tent caterpillar
kind: pest
category: insect
scientific_name: Malacosoma
aliases: [eastern tent caterpillar]
hosts: [cherry, apple, crabapple, plum, poplar, oak]
facts:
  description: Tent caterpillars are spring leaf eaters that live in colonies and seldom kill a tree.
  symptoms:
    - Silk tents fill the forks of branches in spring.
    - Hairy, striped caterpillars gather in groups.
    - Nearby branches are stripped bare.
    - Web nests appear in cherry or apple trees as the leaves open, and shiny, dark egg bands circle the twigs.
  prevention: Remove the dark egg bands from twigs in winter.
  treatment: Pull tents out with a stick in the evening and drop them in soapy water; never burn them in the tree.
  cause: Tent caterpillars hatch at bud break from egg bands laid on twigs the summer before, with outbreaks about every ten years.
  control: Silk tents in the forks of cherry and crab apple trees in spring hold tent caterpillars. Pull the tents out with a stick in the evening, and drop them in soapy water. Stripped trees releaf, so spraying is seldom needed.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis, pruning]
