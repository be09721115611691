name: texas sage
kind: plant
category: shrub
scientific_name: Leucophyllum frutescens
aliases: [cenizo, texas ranger]
facts:
  description: Texas sage is a silver-leaved desert shrub that flowers purple after rain. Give it full sun, sharp drainage and no fertiliser. Overwatering, shade and shearing make it thin.
