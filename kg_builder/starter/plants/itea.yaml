name: itea
kind: plant
category: shrub
scientific_name: Itea virginica
aliases: [virginia sweetspire]
facts:
  description: Itea is a suckering shrub with white flower spikes and red autumn leaves, for moist, acid soil.
  symptoms: Yellowing, spotted leaves on a new itea usually mean dry roots or alkaline soil. Water deeply twice a week, mulch and test the pH. The leaf spots are minor.
