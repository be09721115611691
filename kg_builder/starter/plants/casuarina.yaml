name: casuarina
kind: plant
category: tree
scientific_name: Casuarina
aliases: [she-oak, savukku, australian pine]
facts:
  description: Casuarinas are fast-growing, nitrogen-fixing tropical trees with needle-like twigs.
  family: Casuarinaceae
  uses: Casuarina is grown for poles, pulp, fuel and coastal windbreaks.
  plant_spacing: 1–2 m in plantations
  soil: Casuarina thrives in sandy, even salty soil.
  harvest: Casuarina is felled for poles and pulp at about three to five years.
  origin: Casuarina comes from Australia, South-East Asia and the Pacific islands.
  planting_method: Plant casuarina as nursery seedlings in small pits, and water them through the first dry season.
  planting_time: Plant casuarina at the start of the rainy season.
  light: Casuarina needs full sun.
  water: Water casuarina deeply once a week in dry weather for its first two years, and after that in long droughts.
  fertilizer: Casuarina fixes its own nitrogen and needs little fertiliser.
  height: 15–35 m
  diseases: The main diseases of casuarina are bacterial wilt and blister bark.
  propagation: Propagate casuarina from seed or rooted cuttings.
  pruning: Prune casuarina by removing the lower side branches, to get straight poles.
