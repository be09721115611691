name: horse chestnut
kind: plant
category: tree
scientific_name: Aesculus hippocastanum
aliases: [conker tree]
facts:
  description: The horse chestnut is a large tree with upright white flower spikes and shiny brown conkers.
  family: Sapindaceae
  height: 15–35 m
  diseases: Horse chestnuts get leaf blotch and bleeding canker.
  toxicity: Conkers and horse chestnut leaves are poisonous to people, dogs and livestock, unlike sweet chestnuts.
