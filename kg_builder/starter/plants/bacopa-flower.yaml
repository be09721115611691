name: bacopa flower
kind: plant
category: flower
scientific_name: Chaenostoma cordatum
aliases: [bacopa]
facts:
  description: Bedding bacopa is a trailing plant for baskets, with small white or blue flowers. If it dries out even once, it drops its buds and takes about two weeks to bloom again, so keep it evenly moist and fed.
