name: hosta
kind: plant
category: herbaceous
scientific_name: Hosta
aliases: [plantain lily, funkia]
facts:
  description: Hostas are shade-loving East Asian perennials grown for their broad leaves.
  family: Asparagaceae
  flowering: Hostas bear lilac or white flowers in summer.
  planting_method:
    - Plant hostas with the crown at soil level, then water and mulch.
    - To grow hostas, plant them in moist, rich soil in shade or morning sun, and water weekly. Hostas die down in winter and come up in spring as tight, pointed spikes, reaching full size in about four years.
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
  pruning:
    - Remove spent hosta stalks, and clear the leaves after frost.
    - Hosta flower stalks can be cut off at any time without harm, though bees like them. Hostas grow well in pots, if watered often and left cold in winter.
  pests:
    - Slugs, snails, deer and voles are the main hosta pests.
    - Irregular holes in hosta leaves are made by slugs and snails; leaves eaten down to the stalks by deer; clean cuts by rabbits; and a plant that collapses with no roots by voles. For slugs, hand pick at night and use iron phosphate pellets from early spring, following the label.
  diseases: Hostas get hosta virus X, crown rot and anthracnose.
  toxicity: Hostas cause vomiting and diarrhoea in dogs and cats.
  container: Hostas do well in drained pots kept moist.
  transplanting:
    - Move hostas as the shoots appear in spring, or in early autumn.
    - Hostas can be moved or split at any time in the growing season if kept well watered, though early spring and early autumn are easiest. Lift the whole clump and cut it into pieces with several shoots. Split one with a dead centre, and replant the outer parts.
  origin: Hosta comes from Japan, Korea and China.
  uses: Hosta is grown for its foliage in shady borders and pots.
  varieties: Well-known kinds of hosta include Halcyon, Patriot, Sum and Substance, Francee and Blue Mouse Ears.
  lifespan: Hosta is a perennial that dies down each winter and can live for decades.
  symptoms:
    - Hosta shoots that are stepped on, frosted or eaten will be replaced by new leaves in a few weeks, as long as the crown is intact. Trim off the mush and keep them watered. Brown, bleached edges in summer mean too much sun or dry soil.
    - Hosta leaves yellow and collapse naturally in autumn, and can then be cleared. Brown stripes between the veins in late summer are leaf nematodes, and inky mottling along the veins is hosta virus X; remove plants with the virus.
  shade_tolerance: Hosta tolerates shade, and suits a spot that gets only a few hours of sun.
