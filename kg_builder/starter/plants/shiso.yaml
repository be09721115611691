name: shiso
kind: crop
category: herb
scientific_name: Perilla frutescens
aliases: [perilla]
facts:
  description: Shiso is a tender annual herb of the mint family, with green or purple aromatic leaves used in East Asian cooking.
  planting_method: To grow shiso, press fresh seed on to warm, moist soil and grow it like basil. Remove the flowers, as it self-sows invasively and is poisonous to cattle and horses.
