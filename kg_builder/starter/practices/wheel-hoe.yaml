name: wheel hoe
kind: practice
category: crop care
aliases: [cycle hoe, cycle weeder, cycle kolpa, wheel hand hoe]
facts:
  description: A cycle hoe or wheel hoe is a hand-pushed weeder with a wheel in front and a blade or tines behind. Push it to and fro between rows while weeds are small and the soil is just moist. In line-sown crops it is several times faster than a khurpi and needs no bending.
