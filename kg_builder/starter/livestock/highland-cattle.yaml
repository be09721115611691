name: Highland cattle
kind: livestock
category: ruminant
aliases: [Highland cow]
facts:
  description: Highland cattle are small, shaggy and long-horned, and can winter outdoors on rough grazing.
  origin: Highland cattle come from the Scottish Highlands and islands.
  uses: Highland cattle are kept for beef and conservation grazing.
  weight: 400–550 kg for cows
relations:
  is_a: [cattle]
