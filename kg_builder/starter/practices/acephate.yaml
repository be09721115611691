name: acephate
kind: input
category: treatment
aliases: [asataf, starthene, acefate]
facts:
  description: Acephate is a systemic organophosphate insecticide for jassids, planthoppers and some caterpillars in cotton and rice. Repeated use can bring on whitefly. Wear protective clothing and use it only on listed crops, following the label.
