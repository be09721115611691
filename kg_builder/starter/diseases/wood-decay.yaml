name: wood decay
kind: disease
category: fungus
aliases: [bracket fungus, shelf fungus]
hosts: [oak, maple, ash, beech, birch, willow, apple, cherry, plum, poplar, elm]
facts:
  description: Wood decay fungi enter wounds and rot the inside of trunks and roots.
  symptoms:
    - Shelf-like brackets or conks grow from the trunk or its base.
    - The trunk has a hollow or soft, crumbly wood, and large limbs die or break.
    - Mushrooms sprout from old pruning wounds, and the trunk sounds hollow when tapped.
  treatment: Decay cannot be cured. Have an arborist check any tree that could fall on people or buildings, and do not fill cavities.
