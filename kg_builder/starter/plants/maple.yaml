name: maple
kind: plant
category: tree
scientific_name: Acer
aliases: [maple tree, red maple, sugar maple, silver maple, norway maple, arce]
facts:
  description: Maples are mostly deciduous trees with lobed leaves, winged seeds and bright autumn colour.
  family: Sapindaceae
  uses: Maples are grown for shade, ornament and timber, and sugar maple is tapped for syrup.
  planting_method: Plant a maple with the root flare at soil level, straighten circling roots and keep mulch off the trunk.
  propagation: Maples grow from seed, most after moist chilling, while named kinds are usually grafted.
  planting_time: Plant maples in autumn or early spring.
  optimal_ph: 5.5–7
  hardiness_zone: 3–9 depending on species
  height: 3–30 m depending on species
  longevity: 60–300 years depending on species
  light: Maples grow in sun or partial shade.
  water: Water young maples deeply each week in dry weather, as drought scorches the leaf edges.
  soil: Maples like moist, well-drained, slightly acid soil.
  fertilizer: Established maples seldom need fertiliser.
  pruning: Prune maples in summer or early winter, as they bleed sap in late winter and spring.
  pests: Maple pests include aphids, scale insects, gall mites and borers.
  diseases: Maples get tar spot, anthracnose, verticillium wilt and cankers.
  toxicity: Wilted red maple leaves, and the seeds of sycamore maple and box elder, can kill horses.
  transplanting: Move young maples while dormant.
  origin: The maples are native across Asia, Europe, North Africa and North America.
  varieties: Well-known kinds of maple include sugar, red, silver, Norway, field and Japanese maple.
  spacing: Space large maples 10–15 m apart, and small kinds 3–5 m.
