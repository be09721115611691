name: apricot
kind: crop
category: fruit
scientific_name: Prunus armeniaca
aliases: [apricot tree, khubani, खुबानी, albaricoque, 杏]
facts:
  description: Apricot is a small stone-fruit tree that suits cold winters and warm, dry summers.
  family: Rosaceae
  flowering: Apricots blossom very early in spring.
  origin: Apricot comes from Central Asia and China.
  propagation: Apricots are budded onto apricot, peach or plum rootstocks.
  planting_time: Plant apricot trees while dormant.
  plant_spacing: 4–7 m
  optimal_ph: 6.5–7.5
  hardiness_zone: 5–8
  time_to_bearing: 3–5 years
  height: 3–8 m
  longevity: 15–40 years
  light: Apricots need full sun.
  water: Water apricots deeply every week or two while the fruit swells.
  soil: Apricots need deep, well-drained loam.
  frost_tolerance: Apricot trees are winter hardy, but spring frost often kills their early blossom.
  pruning: Prune apricots in dry weather after harvest to avoid canker.
  harvest: Pick apricots when fully coloured and just softening.
  pests: Apricot pests include aphids, borers and fruit flies.
  diseases: Apricots get brown rot, bacterial canker and shot hole.
  toxicity: Apricot flesh is safe, but the kernels and leaves release cyanide and can poison people and animals.
  pollination: Many apricots are self-fertile, but crop better with a second variety.
