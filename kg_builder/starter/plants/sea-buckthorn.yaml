name: sea buckthorn
kind: crop
category: fruit
scientific_name: Hippophae rhamnoides
facts:
  description: Sea buckthorn is a very hardy, thorny, suckering shrub with sour orange berries rich in vitamin C. Give it full sun and light soil, and plant one male to about six females.
