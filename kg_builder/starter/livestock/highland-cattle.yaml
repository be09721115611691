name: Highland cattle
kind: livestock
category: ruminant
aliases: [Highland cow]
facts:
  description: Highland cattle are small, shaggy and long-horned, and can winter outdoors on rough grazing.
  origin: Highland cattle come from the Scottish Highlands and islands.
  uses: Highland cattle are kept for beef and conservation grazing.
  weight: 400–550 kg for cows
  yield: Highland cows are kept for beef and are not normally milked; their milk goes to the calf.
  harvest: Highland cattle grow slowly and are usually finished at 30–42 months, and the carcass is a little over half of live weight.
  milk_yield: 4–8 L, suckled by the calf, as this beef breed is not normally milked
relations:
  is_a: [cattle]
