name: tree anthracnose
kind: disease
category: fungus
aliases: [anthracnose, shade tree anthracnose]
hosts: [maple, oak, ash, dogwood, walnut, elm, american sycamore, black walnut, birch, beech]
facts:
  description: Tree anthracnose is a group of fungal leaf diseases of cool, wet springs.
  symptoms:
    - Irregular brown blotches follow the veins of young leaves, which curl.
    - Leaves drop in late spring, mostly from lower branches.
    - Twigs may die back.
    - Sycamore, ash, oak or maple leaves look frosted or scorched after a cool, wet spring, and fresh ones follow in summer.
  cause: Tree anthracnose is caused by fungi that overwinter in twigs and fallen leaves.
  prevention: Rake up fallen leaves and prune for airflow.
  treatment: Most trees leaf out again without spraying; cut out dead twigs and water in drought, especially on dogwood, which the disease can kill.
relations:
  caused_by: [Apiognomonia, Discula]
  controlled_by: [sanitation, pruning, watering]
