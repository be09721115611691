name: citrus butterfly
kind: pest
category: insect
scientific_name: Papilio
aliases: [lemon butterfly, orange dog, lemon caterpillar, citrus swallowtail]
hosts: [citrus, curry leaf]
facts:
  description: Citrus butterflies are swallowtails whose caterpillars can strip young trees.
  symptoms:
    - Young caterpillars look like bird droppings on the leaves.
    - Older ones are fat, green or mottled brown, and push out a smelly forked horn.
    - Tender leaves are eaten to the midrib.
    - Round, pale yellow eggs are laid singly on new leaves by a large, black and yellow swallowtail butterfly.
  prevention: Check new growth on young trees for round yellow eggs.
  treatment:
    - Pick the caterpillars off small trees; large trees come to no harm.
    - To control lemon butterfly, pick the caterpillars, which look like bird droppings when young, off small trees. Spray Bt or neem on new growth in nurseries, following the label.
  cause: Citrus butterflies lay on tender new leaves, so nurseries and young trees suffer most after the rains.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis]
