name: broiler
kind: livestock
category: poultry
aliases: [Cornish Cross, broiler chicken, meat chicken]
facts:
  description: A broiler is a hybrid chicken bred to grow very fast for meat.
  origin: Modern broilers were bred from Cornish and White Plymouth Rock chickens.
  uses: Broilers are kept only for meat.
  feed: Feed broilers a starter of 21–23% protein for 2–3 weeks and then a finisher of 18–20%, about 3.5–5 kg per bird in all.
  harvest: Broilers are ready at 5–8 weeks.
  yield: A broiler gains about 1 kg for every 1.5–1.9 kg of feed.
  weight: 2–3.5 kg at slaughter
  floor_space: 0.07–0.15 m²
  longevity: 1–2 years at most, if not slaughtered
  egg_yield: 140–180 for the parent hens
relations:
  is_a: [chicken]
