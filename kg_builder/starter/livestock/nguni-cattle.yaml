name: Nguni cattle
kind: livestock
category: ruminant
aliases: [Nguni]
facts:
  description: The Nguni is a small, hardy, fertile southern African breed with many-coloured hides. It resists ticks, calves easily and produces beef on veld with little extra feed.
relations:
  is_a: [cattle]
