name: palo verde
kind: plant
category: tree
scientific_name: Parkinsonia
facts:
  description: Palo verde is a green-barked desert tree with yellow spring flowers. Dropping its tiny leaves in drought is normal. Give it full sun, sharp drainage, a deep soak about monthly in summer and only light pruning.
  drought_tolerance: Palo verde is drought tolerant once established, and needs watering only in its first season and in long dry spells.
