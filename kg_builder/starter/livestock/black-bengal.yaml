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
relations:
  is_a: [goat]
