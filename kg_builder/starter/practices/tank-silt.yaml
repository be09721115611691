name: tank silt
kind: input
category: amendment
aliases: [vandal mann, pond silt]
facts:
  description: Tank silt is the fine mud dug from dry village tanks. Spread on sandy or red soil in summer and ploughed in, it helps the land hold water and nutrients for several years. Test it first for salt and alkali.
