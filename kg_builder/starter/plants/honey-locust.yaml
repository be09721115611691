name: honey locust
kind: plant
category: tree
scientific_name: Gleditsia triacanthos
aliases: [locust tree]
facts:
  description: Honey locust is a tough shade tree with fine leaflets that cast light shade.
  symptoms: Honey locust gets webbed, brown leaves from mimosa webworm and pod-like leaflets from a midge, both mostly cosmetic. Sunken or oozing patches on the trunk are cankers; water in drought, avoid wounds and have an arborist look at large ones.
  uses: Honey locust wood is hard, heavy and reddish brown, and fairly resistant to rot. The timber is used for furniture, flooring, posts and pallets, and makes excellent firewood. Black locust lasts longer in the ground.
