name: madagascar palm
kind: plant
category: houseplant
scientific_name: Pachypodium lamerei
facts:
  description: Madagascar palm is a spiny, poisonous succulent and not a palm. Give it full sun and water only when dry. Dropping its leaves in winter is normal, but a soft trunk means rot.
