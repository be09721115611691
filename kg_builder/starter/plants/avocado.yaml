name: avocado
kind: crop
category: fruit
scientific_name: Persea americana
aliases: [avocado tree, avo, butter fruit, aguacate, palta, 牛油果]
facts:
  description: Avocado is an evergreen tree from Mexico and Central America with rich, oily fruit.
  family: Lauraceae
  varieties: Hass is the main avocado; others include Fuerte, Reed and the hardier Bacon and Mexicola.
  planting_method: Plant a grafted avocado on a mound without disturbing its roots, and mulch it well.
  propagation:
    - To sprout an avocado stone, half bury it pointed end up, or suspend its base in water, for two to eight weeks.
    - Avocados for fruit are grafted, as seedlings are slow and do not come true.
  planting_time: Plant avocados in spring or at the start of the rains.
  plant_spacing: 6–10 m
  optimal_ph: {text: 5–5.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7, credit: FAO EcoCrop}
  optimal_temperature: 18–28 °C
  hardiness_zone: 9–11
  time_to_bearing: 3–4 years if grafted, or 5–13 years from seed
  height: 6–20 m
  crop_yield: 7–20 t/ha
  light: Avocados need full sun, though young bark and leaves can scorch.
  water: Water avocados deeply when the top few centimetres dry; brown leaf tips point to salt or drought.
  optimal_rainfall: {text: 500–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2500 mm, credit: FAO EcoCrop}
  soil: Avocados need loose, very well-drained soil.
  frost_tolerance: Hass avocado is damaged at about -1 to -2 °C, while Mexican types stand about -6 °C.
  fertilizer: Feed avocados little and often from spring to late summer with a nitrogen-rich fertiliser containing zinc.
  pruning: Prune avocados lightly after harvest, and pinch the tip of a leggy seedling to make it branch.
  harvest: Avocados soften only after picking, so pick one and see whether it ripens in a week or two without shrivelling.
  storage: Ripen avocados at room temperature, then refrigerate them for a few days.
  pests: Avocado pests include thrips, mites and scale insects.
  diseases: Phytophthora root rot is the worst avocado disease, followed by anthracnose.
  toxicity: Avocado flesh is safe for people, but the leaves, bark, stone and fruit can poison birds, rabbits, horses and ruminants.
  pollination: One avocado can fruit alone, but a type A and a type B variety together crop better.
  container: Pot an avocado seedling in free-draining mix with the top of the stone showing; it seldom fruits indoors.
  transplanting: Pot up a water-grown avocado once it has good roots and its first leaves.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young avocado trees, with the mulch clear of the trunk.
  origin:
    - Avocado comes from Mexico and Central America.
    - The largest producer of avocado today is Mexico.
  uses: Avocado is grown for its rich, oily fruit, which is eaten fresh or pressed for oil.
  lifespan: Avocado is a long-lived evergreen tree that can crop for 50 years or more.
