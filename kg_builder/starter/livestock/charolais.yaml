name: Charolais
kind: livestock
category: ruminant
facts:
  description: The Charolais is a very large, creamy-white, heavily muscled beef breed.
  origin: The Charolais comes from Burgundy in France.
  uses: Charolais cattle are kept for lean beef and to sire fast-growing crossbred calves.
  weight: 700–1000 kg for cows
  yield: Charolais cows are kept for beef and are not normally milked; their milk goes to the calf.
  harvest: Beef cattle are usually finished at 18–30 months, or later for slow-growing breeds, and the carcass is about 55–62% of live weight.
  milk_yield: 5–10 L, suckled by the calf, as this beef breed is not normally milked
relations:
  is_a: [cattle]
