name: cape gooseberry
kind: crop
category: fruit
scientific_name: Physalis peruviana
aliases: [goldenberry]
facts:
  description: Cape gooseberry is a tender, bushy relative of the tomatillo, with tangy orange berries in papery husks.
  planting_method: To grow cape gooseberries, start them like tomatoes and plant 90 cm apart in sun, feeding little. Pick when the husk is dry and the berry orange; green fruit and leaves are toxic.
