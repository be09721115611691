name: kangayam
kind: livestock
category: ruminant
aliases: [kangeyam]
facts:
  description: The Kangayam is a hardy draught breed of western Tamil Nadu. Calves are born red and turn grey or white, and bulls are dark on the hump and quarters. Milk yield is low.
relations:
  is_a: [cattle]
