name: kaolin
kind: input
category: treatment
aliases: [keolin, kevolin, kaolin clay, antitranspirant]
facts:
  description: Kaolin is a fine white clay sprayed on leaves and fruit as an antitranspirant and sunscreen. The film reflects heat, reduces water loss and sunburn, and deters some insects.
  uses:
    - Apply kaolin at the rate on its label, as an even white film before hot, dry weather, stirring the tank all the time. Repeat after rain or new growth, and wash it off harvested fruit.
    - No tonic lowers a crop's temperature, but a white kaolin spray reflects sun and reduces heat stress. Light, frequent irrigation, mulch and shade net help more. In wheat, a potassium nitrate spray at booting and flowering lessens the harm of late heat.
