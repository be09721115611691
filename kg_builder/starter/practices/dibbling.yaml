name: dibbling
kind: practice
category: planting
aliases: [dibbing]
facts:
  description: Dibbling is placing one to three seeds by hand in holes at a set spacing and depth. The method saves seed and gives an even stand in cotton, maize, castor and vegetables, but takes more labour than drilling.
