name: casuarina
kind: plant
category: tree
scientific_name: Casuarina
aliases: [she-oak, savukku, australian pine, casshurina, cashuarina]
facts:
  description: Casuarinas are fast-growing, nitrogen-fixing tropical trees with needle-like twigs.
  family: Casuarinaceae
  uses: Casuarina is grown for poles, pulp, fuel and coastal windbreaks.
  plant_spacing: 1–2 m in plantations
  soil: Casuarina thrives in sandy, even salty soil.
  harvest: Casuarina is felled for poles and pulp at about three to five years.
  origin: Casuarina comes from Australia, South-East Asia and the Pacific islands.
  planting_method:
    - Plant casuarina as nursery seedlings in small pits, and water them through the first dry season.
    - To grow casuarina, plant clones or Frankia-inoculated seedlings 1–1.5 m apart with the rains in light, drained soil. Weed, water in the first summers and prune the lowest third of side branches. Fell at three to four years for poles and pulp; irrigated clones give about 100–150 t/ha.
  planting_time: Plant casuarina at the start of the rainy season.
  light: Casuarina needs full sun.
  water: Water casuarina deeply once a week in dry weather for its first two years, and after that in long droughts.
  fertilizer:
    - Casuarina fixes its own nitrogen and needs little fertiliser.
    - Casuarina seldom needs a foliar spray. For pale, slow young plants, foliar 19:19:19 helps, with ferrous and zinc sulphate on limy soil. Otherwise put superphosphate and manure in the pit and top-dress a little DAP and potash with the rains.
  height: 15–35 m
  diseases:
    - The main diseases of casuarina are bacterial wilt and blister bark.
    - For wilt or blister bark in casuarina, uproot and burn affected trees, trench round the patch and avoid wounds from rough pruning. Drain the land and replant with tolerant clones.
  propagation: Propagate casuarina from seed or rooted cuttings.
  pruning: Prune casuarina by removing the lower side branches, to get straight poles.
  varieties: {text: "In south India, the farm casuarinas are C. equisetifolia, suited to coastal sand, and C. junghuhniana, which grows faster inland and stands drought. Hybrid clones such as CH 1, CH 2 and CH 5 yield most.", conditions: [South Asia]}
  pests: For bark-eating caterpillar and stem borer in casuarina, remove the webbing, probe the holes and fell badly bored trees. Protect new plants from termites by clearing dead wood and keeping them watered.
  companions: Groundnut, black gram or watermelon can be grown between casuarina rows in the first year, which also keeps the young trees weeded and watered.
