name: yellow bells
kind: plant
category: shrub
scientific_name: Tecoma stans
aliases: [esperanza, tecoma]
facts:
  description: Yellow bells or esperanza is a heat-loving shrub with yellow trumpets from spring to autumn. Give it full sun and an occasional deep watering, remove the pods, and cut off frosted stems in spring.
