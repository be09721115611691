name: kentia palm
kind: plant
category: houseplant
scientific_name: Howea forsteriana
facts:
  description: Kentia palm is a slow, pet-safe indoor palm that tolerates low light. Water when the top 5 cm is dry and repot rarely. Brown tips come from dry air or salts, and yellowing from wet roots.
