name: hosta
kind: plant
category: herbaceous
scientific_name: Hosta
aliases: [plantain lily, funkia]
facts:
  description: Hostas are shade-loving East Asian perennials grown for their broad leaves.
  family: Asparagaceae
  flowering: Hostas bear lilac or white flowers in summer.
  planting_method: Plant hostas with the crown at soil level, then water and mulch.
  propagation: Divide hostas in early spring or early autumn, leaving two or three buds on each piece.
  planting_time: Plant hostas in spring or early autumn.
  plant_spacing: 30–100 cm
  optimal_ph: 6–7.5
  hardiness_zone: 3–8
  height: 0.15–1 m
  spread: 0.3–1.5 m
  light: Hostas like partial shade and scorch in hot afternoon sun.
  water: Give hostas about 25 mm of water a week.
  soil: Hostas like rich, moist, well-drained soil.
  frost_tolerance: Hostas die down in winter and are very hardy, though late frost marks new leaves.
  fertilizer: Feed hostas once in spring with compost or a balanced fertiliser.
  pruning: Remove spent hosta stalks, and clear the leaves after frost.
  pests: Slugs, snails, deer and voles are the main hosta pests.
  diseases: Hostas get hosta virus X, crown rot and anthracnose.
  toxicity: Hostas cause vomiting and diarrhoea in dogs and cats.
  container: Hostas do well in drained pots kept moist.
  transplanting: Move hostas as the shoots appear in spring, or in early autumn.
  origin: Hosta comes from Japan, Korea and China.
  uses: Hosta is grown for its foliage in shady borders and pots.
  varieties: Well-known kinds of hosta include Halcyon, Patriot, Sum and Substance, Francee and Blue Mouse Ears.
  lifespan: Hosta is a perennial that dies down each winter and can live for decades.
