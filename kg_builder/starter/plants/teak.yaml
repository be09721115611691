name: teak
kind: plant
category: tree
scientific_name: Tectona grandis
aliases: [sagwan, sagaun, thekku, सागौन, teca]
facts:
  description:
    - Teak is a large deciduous tree of South and South-East Asia, grown for its durable timber.
    - Teak wood is prized because its natural oils resist water, rot and termites, and it hardly warps. Teak is a golden-brown hardwood that weathers to silver-grey outdoors.
  family: Lamiaceae
  uses: Teak is used for furniture, doors and boats.
  propagation:
    - Teak is raised from pre-soaked seed, planted out as year-old stumps, or by tissue culture.
    - Teak seed sprouts better after being soaked and sun-dried on alternate days for two weeks. Make stumps from year-old seedlings by cutting the shoot to 2–3 cm and the taproot to about 20 cm.
  planting_time: Plant teak with the first rains.
  plant_spacing: 2–3 m at planting, thinned later
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 14–43 °C, credit: FAO EcoCrop}
  height: 25–40 m
  light: Teak needs full sun.
  water: Water young teak through its first dry seasons.
  optimal_rainfall: {text: 1200–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–4000 mm, credit: FAO EcoCrop}
  soil: Teak needs deep, fertile, well-drained soil.
  pruning: Remove low side branches from young teak for a clean trunk.
  harvest: Plantation teak is felled at about 20–25 years, or much later for the best timber.
  pests:
    - Teak defoliator and leaf skeletoniser are the main pests.
    - Teak defoliator and skeletoniser caterpillars strip leaves in the rains, but trees recover. On young plants, pick them off or spray Bt or neem, following the label.
  diseases:
    - Teak gets leaf rust and powdery mildew.
    - Young teak that yellows and dies is usually in waterlogged or shallow soil, where root rot and wilt follow. Open drains and remove dead trees. Leaf fall in the dry season is normal.
  origin:
    - Teak comes from India, Myanmar, Thailand and Laos.
    - Myanmar has the largest natural teak forests, and India and Indonesia the largest plantations. Nilambur in Kerala has one of the world's oldest teak plantations, begun in the 1840s.
  planting_method:
    - Plant teak as year-old stumps or potted seedlings, in pits at the start of the rains.
    - To grow teak, plant stumps or seedlings 2–3 m apart with the first rains in deep, drained soil. Weed and water for three years, prune side shoots, and thin at about five and ten years. Good timber takes 20–25 years or more; check felling rules first.
  fertilizer:
    - Feed teak with manure and a balanced fertiliser during the rains for its first three years.
    - For young teak, put 5–10 kg of manure in each pit and apply about 50–100 g of NPK mixture a tree with the rains, increasing yearly for the first three to five years.
  lifespan: Teak is a tree that can live for over a century, and is usually felled at 20–60 years.
  toxicity: Teak sawdust can irritate the skin and airways.
  temperature: Teak needs a tropical monsoon climate, with about 1,200–2,500 mm of rain and a dry season of three to five months, when it sheds its leaves.
  reproduction: Teak reproduces by seed. Insects pollinate its large sprays of tiny white flowers, and the hard fruit, in a papery bladder, is dispersed by wind and water.
