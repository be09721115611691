name: willow
kind: plant
category: tree
scientific_name: Salix
aliases: [willow tree, weeping willow, pussy willow]
facts:
  description:
    - Willows are fast-growing, moisture-loving trees and shrubs with catkins.
    - The natural habitat of willows is river banks and wet ground. Willow bark contains salicin, a painkiller whose study led to aspirin.
  family: Salicaceae
  uses:
    - Willows are grown for baskets, fuel, screens and holding river banks.
    - Willow is used for baskets, cricket bats, artists' charcoal, living fences and holding river banks. The bark contains salicin, which led to the development of aspirin.
  planting_method: Plant large willows well away from drains and buildings, as their roots seek water.
  propagation:
    - Willow cuttings root very easily in water or moist soil.
    - Willow cuttings root very easily in water or moist soil. Use pencil-thick stems about 30 cm (12 in) long, two thirds buried, and never let them dry out. Some browned leaf tips after potting, and dieback down to the top bud, are normal. Plant far from drains.
  planting_time: Plant willows while dormant.
  optimal_ph: 5.5–7.5
  hardiness_zone: 4–9 for most kinds
  height: 2–25 m depending on species
  longevity: 30–75 years
  light: Willows need full sun.
  water: Willows need plenty of water.
  soil: Willows like moist or wet soil.
  pruning: Prune willows in late winter; they regrow well from hard cuts.
  pests: Aphids, leaf beetles, sawflies and borers attack willows.
  diseases: Willows get cankers, scab and rust.
  origin: Most kinds of willow come from the temperate and cold parts of the northern hemisphere.
  varieties: Well-known kinds of willow include weeping, white, pussy, corkscrew and basket willow.
  spacing: Space large willows 10–15 m apart, and well away from drains and buildings.
  fertilizer: Established willow rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  toxicity: Willow is not poisonous to livestock. Its leaves and twigs are good browse for goats, sheep, cattle and rabbits.
  symptoms: Weeping willows constantly shed twigs, and drop yellow leaves in dry spells, so water deeply. Black spots and dying shoots in wet springs are fungal blight; prune them out. Keep willows 15 m (50 ft) or more from drains and septic systems.
  reproduction: Willows bear male and female catkins on separate trees. The tiny, fluffy seeds are dispersed by wind and water, and broken twigs also take root along river banks.
