name: oil cake
kind: input
category: feedstuff
aliases: [cottonseed cake, groundnut cake, sunflower cake, soybean meal]
facts:
  description: Oil cake is what is left after pressing oilseeds, and with 25–48% protein is the main protein feed for livestock. Soybean meal suits all animals; cottonseed and mustard cakes are best kept for adult cattle and buffaloes. Never feed castor cake or mouldy cake.
