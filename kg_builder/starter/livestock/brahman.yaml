name: Brahman
kind: livestock
category: ruminant
aliases: [Brahman cattle]
facts:
  description: The Brahman is a humped, loose-skinned zebu that stands heat and ticks.
  origin: The Brahman was bred in the United States from Indian cattle.
  uses: Brahmans are kept for beef and crossbreeding in hot climates.
  weight: 450–650 kg for cows
  gestation: 285–295 days
  yield: Brahman cows are kept for beef and are not normally milked; their milk goes to the calf.
  harvest: Beef cattle are usually finished at 18–30 months, or later for slow-growing breeds, and the carcass is about 55–62% of live weight.
  milk_yield: 4–8 L, suckled by the calf, as this beef breed is not normally milked
relations:
  is_a: [cattle]
