name: tomato leaf mould
kind: disease
category: fungus
aliases: [leaf mould, leaf mold, tomato leaf mold]
hosts: [tomato]
facts:
  description: Leaf mould is a fungal disease of tomatoes grown in humid greenhouses and tunnels.
  symptoms:
    - Pale green or yellow patches on top of the leaves have olive-green to brown velvety mould beneath them.
    - Older, lower leaves are hit first.
    - Leaves curl, wither and die, but fruit is rarely marked.
    - The yellow spots on the upper surface have no definite margin, and they merge and turn brown as the spores thicken below.
    - Blossoms may die, and fruit occasionally gets a smooth, black, leathery rot at the stem end.
    - Outbreaks start in the humid lower canopy of greenhouse and tunnel crops.
  cause: Tomato leaf mould is caused by the fungus Passalora fulva, which thrives when humidity stays above 85%.
  prevention: Ventilate well, space and prune plants, keep leaves dry and grow resistant varieties.
  treatment: Remove mouldy leaves and lower the humidity; if it persists, use a locally approved fungicide, following its label.
relations:
  caused_by: [Passalora fulva]
  controlled_by: [resistant varieties, sanitation, pruning]
