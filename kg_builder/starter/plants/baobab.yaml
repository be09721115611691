name: baobab
kind: plant
category: tree
scientific_name: Adansonia digitata
facts:
  description: The baobab is a tree of dry African savanna that stores water in its huge trunk and can live over 1,000 years. Bats pollinate its white flowers. The fruit pulp and leaves are eaten, and the bark makes rope.
  drought_tolerance: Baobab is drought tolerant once established, and needs watering only in its first season and in long dry spells.
