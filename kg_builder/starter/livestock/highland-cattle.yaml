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
  harvest: Beef cattle are usually finished at 18–30 months, or later for slow-growing breeds, and the carcass is about 55–62% of live weight.
  milk_yield: 4–8 L, suckled by the calf, as this beef breed is not normally milked
relations:
  is_a: [cattle]
