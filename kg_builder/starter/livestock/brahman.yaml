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
relations:
  is_a: [cattle]
