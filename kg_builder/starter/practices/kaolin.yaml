name: kaolin
kind: input
category: treatment
aliases: [keolin, kevolin, kaolin clay, antitranspirant]
facts:
  description: Kaolin is a fine white clay sprayed on leaves and fruit as an antitranspirant and sunscreen. The film reflects heat, reduces water loss and sunburn, and deters some insects.
  uses: Apply kaolin at the rate on its label, as an even white film before hot, dry weather, stirring the tank all the time. Repeat after rain or new growth, and wash it off harvested fruit.
