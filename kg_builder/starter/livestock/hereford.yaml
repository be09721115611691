name: Hereford
kind: livestock
category: ruminant
aliases: [Hereford cattle]
facts:
  description: The Hereford is a docile, hardy, red beef breed with a white face.
  origin: The Hereford comes from Herefordshire in England.
  uses: Herefords are kept for beef, and fatten well on grass.
  weight: 550–750 kg for cows
  yield: Hereford cows are kept for beef and are not normally milked; their milk goes to the calf.
  harvest: Beef cattle are usually finished at 18–30 months, or later for slow-growing breeds, and the carcass is about 55–62% of live weight.
  milk_yield: 5–10 L, suckled by the calf, as this beef breed is not normally milked
relations:
  is_a: [cattle]
