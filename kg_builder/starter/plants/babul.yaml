name: babul
kind: plant
category: tree
scientific_name: Vachellia nilotica
aliases: [babool, kikar, karuvel, acacia nilotica]
facts:
  description: Babul (kikar) is a thorny, nitrogen-fixing tree of dry lands, grown for timber, fuel, gum and fodder.
  planting_method: Babul needs little special management. Soak the seed in hot water, plant out with the rains about 4–5 m apart, and weed and guard from goats for two years. Prune the lower branches for a straight trunk, and thin at about five years.
  drought_tolerance: Babul is drought tolerant once established, and needs watering only in its first season and in long dry spells.
