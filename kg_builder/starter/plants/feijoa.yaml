name: feijoa
kind: crop
category: fruit
scientific_name: Acca sellowiana
aliases: [pineapple guava]
facts:
  description: Feijoa or pineapple guava is an evergreen South American shrub, hardy to about −10 °C, with edible petals and green fruit that drops when ripe. Plant two varieties in sun for good crops.
