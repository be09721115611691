name: Black Bengal
kind: livestock
category: ruminant
aliases: [Black Bengal goat]
facts:
  description: The Black Bengal is a small, prolific goat that usually bears twins or triplets.
  origin: The Black Bengal comes from Bangladesh and eastern India.
  uses: Black Bengal goats are kept for meat and fine skins.
  milk_yield: 0.2–0.5 L
  weight: 15–25 kg for does
  height: 0.4–0.55 m at the shoulder
  reproduction: Black Bengal goats breed from about 6–8 months, kid up to twice a year and usually bear twins or triplets. The doe has little milk, so a third kid often needs a bottle.
relations:
  is_a: [goat]
