name: baobab
kind: plant
category: tree
scientific_name: Adansonia digitata
facts:
  description: The baobab is a tree of dry African savanna that stores water in its huge trunk and can live over 1,000 years. Bats pollinate its white flowers. The fruit pulp and leaves are eaten, and the bark makes rope.
  drought_tolerance: Baobab is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  reproduction: The African baobab's large white flowers open at night and are pollinated mainly by fruit bats. Elephants and baboons eat the fruit and disperse the seeds.
  uses: Baobab fruit has a dry, tangy pulp rich in vitamin C and fibre, used in drinks. The leaves are cooked, the seeds give oil and the bark makes rope.
  origin: Baobab trees grow in the hot, dry savanna of Africa. Six of the eight species are native only to Madagascar, and one to north-western Australia.
