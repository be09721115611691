name: Angus
kind: livestock
category: ruminant
aliases: [Aberdeen Angus, Black Angus]
facts:
  description: The Angus is a hornless, black or red beef breed that matures early and calves easily.
  origin: The Angus comes from north-east Scotland.
  uses: Angus cattle are kept for well-marbled beef and are not milked.
  weight: 500–700 kg for cows
  yield: Angus cows are kept for beef and are not normally milked; their milk goes to the calf.
  harvest: Beef cattle are usually finished at 18–30 months, or later for slow-growing breeds, and the carcass is about 55–62% of live weight.
  milk_yield: 5–10 L, suckled by the calf, as this beef breed is not normally milked
relations:
  is_a: [cattle]
