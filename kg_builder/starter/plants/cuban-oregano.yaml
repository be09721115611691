name: cuban oregano
kind: crop
category: herb
scientific_name: Coleus amboinicus
aliases: [mexican mint, indian borage]
facts:
  description: Cuban oregano is a fleshy, frost-tender herb with a strong oregano scent. Grow it in part sun and let the soil dry between waterings. Cuttings root very easily.
