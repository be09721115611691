name: tulip tree
kind: plant
category: tree
scientific_name: Liriodendron tulipifera
aliases: [tulip poplar, yellow poplar]
facts:
  description: The tulip tree is a very large, fast-growing shade tree for deep, moist soil, with green and orange flowers once it is about 15 years old.
  symptoms: Tulip trees readily yellow, brown at the edges and drop leaves in hot, dry weather, which is rarely serious. Water deeply and mulch. Wilting on one tree or branch suggests late frost, root damage or verticillium wilt, and sticky leaves mean aphids or scale.
