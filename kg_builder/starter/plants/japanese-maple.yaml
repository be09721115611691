name: japanese maple
kind: plant
category: tree
scientific_name: Acer palmatum
aliases: [laceleaf maple, bloodgood maple, momiji]
facts:
  description: Japanese maple is a small, slow-growing tree with finely lobed red or green leaves.
  family: Sapindaceae
  origin: Japanese maple comes from Japan, Korea and China.
  varieties: Bloodgood is an upright red Japanese maple, Crimson Queen weeps and Sango-kaku has coral bark.
  planting_time: Plant Japanese maples in autumn or early spring.
  optimal_ph: 5.5–6.5
  hardiness_zone: 5–8
  height: 2–8 m
  spread: 2–8 m
  longevity: 60–100 years
  light: Japanese maples like morning sun or dappled shade, as hot sun and wind scorch the leaves.
  water: Keep Japanese maples evenly moist and mulched, but never waterlogged.
  frost_tolerance: Japanese maples are winter hardy, but late frost shrivels new leaves.
  fertilizer: Feed Japanese maples lightly in spring, if at all.
  pruning: Prune Japanese maples lightly, when fully dormant or in summer, thinning rather than shearing.
  pests: Aphids, scale insects and vine weevil attack Japanese maples.
  diseases: Japanese maples get verticillium wilt, root rot and anthracnose.
  container: Japanese maples do well in pots of loam-based compost, repotted every two or three years and insulated in winter.
  plant_spacing: 3–5 m
  planting_method: Plant Japanese maple in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
relations:
  is_a: [maple]
