name: eucalyptus
kind: plant
category: tree
scientific_name: Eucalyptus
aliases: [gum tree, eucalypt, safeda, eucalipto, 桉树, nilgiri tree]
facts:
  description: Eucalyptus are fast-growing, aromatic evergreen trees, nearly all from Australia.
  family: Myrtaceae
  uses: Eucalyptus is grown for pulp, poles, fuel, oil and cut foliage.
  propagation: Eucalyptus is grown from surface-sown seed or clonal cuttings.
  planting_time: Plant eucalyptus small, in spring or at the start of the rains.
  plant_spacing: 2–3 m in plantations
  optimal_ph: 5.5–7.5
  hardiness_zone: 8–11
  height: 10–60 m
  light: Eucalyptus needs full sun.
  water: Established eucalyptus stands drought but draws heavily on soil water.
  soil: Eucalyptus grows in most deep, drained soils.
  pruning: Many eucalyptus regrow well when coppiced in early spring.
  harvest: Eucalyptus is cut for pulp or poles at about four to eight years in warm climates.
  pests: Gall wasps, psyllids and termites attack eucalyptus.
  toxicity: Eucalyptus leaves are toxic to dogs, cats and horses, and the oil is poisonous if swallowed.
  origin: Eucalyptus comes from Australia and nearby islands.
  varieties: Well-known kinds of eucalyptus include blue gum, river red gum, cider gum and silver dollar.
  planting_method: Plant eucalyptus while small, before its roots coil in the pot, and well away from buildings and drains.
  fertilizer: Established eucalyptus rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Eucalyptus is an evergreen tree, and many kinds live for over a century.
  diseases: The main diseases of eucalyptus are root rot, leaf blights and stem cankers.
