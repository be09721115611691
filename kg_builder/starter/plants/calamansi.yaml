name: calamansi
kind: crop
category: fruit
scientific_name: Citrus × microcarpa
aliases: [calamondin, philippine lime]
facts:
  description: Calamansi is a small hybrid of kumquat and mandarin that bears sour little fruit for much of the year.
  uses: Calamansi juice is used like lime in drinks and cooking.
relations:
  is_a: [citrus]
