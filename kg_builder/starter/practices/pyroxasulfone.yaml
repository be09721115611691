name: pyroxasulfone
kind: input
category: treatment
aliases: [awkira]
facts:
  description: Pyroxasulfone is a pre-emergence herbicide used in wheat against Phalaris minor that resists other products.
  uses: Spray pyroxasulfone on moist, clod-free soil within two days of drilling wheat, following the label. Broadleaf weeds may still need a later spray.
