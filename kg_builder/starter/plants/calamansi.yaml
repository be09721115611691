name: calamansi
kind: crop
category: fruit
scientific_name: Citrus × microcarpa
aliases: [calamondin, philippine lime]
facts:
  description: Calamansi is a small hybrid of kumquat and mandarin that bears sour little fruit for much of the year.
  uses: Calamansi juice is used like lime in drinks and cooking.
  origin: Calamansi comes from the Philippines and southern China.
  height: 2–6 m, and much less in a pot
  toxicity: Calamansi fruit is safe for people, but the leaves and peel oils can upset dogs and cats.
  container: Calamondin is one of the easiest indoor citrus. Give it a sunny window, water when the top dries and feed regularly. It flowers on and off all year, and the small sour fruit is edible, peel included.
relations:
  is_a: [citrus]
