name: Nubian goat
kind: livestock
category: ruminant
aliases: [Anglo-Nubian]
facts:
  description: The Nubian is a large, vocal goat with long, hanging ears and a Roman nose.
  origin: The Nubian goat was bred in England from British, African and Indian goats.
  uses: Nubians are kept for rich milk of 4–5% fat, and for meat.
  milk_yield: 2–4 L
  weight: 60–80 kg for does
relations:
  is_a: [goat]
