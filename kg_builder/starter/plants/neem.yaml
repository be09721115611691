name: neem
kind: plant
category: tree
scientific_name: Azadirachta indica
synonyms: [Melia azadirachta]
aliases: [neem tree, margosa, vembu, नीम]
facts:
  description:
    - Neem is a drought-hardy South Asian tree with bitter leaves and oily seeds.
    - A neem tree is an evergreen of the mahogany family, 15–20 m tall, with a deep taproot. Each leaf is compound, with many curved, saw-edged leaflets.
  family: Meliaceae
  flowering: Neem bears small, scented white flowers in spring.
  uses:
    - Neem gives shade and timber, and its seeds give neem oil and neem cake.
    - Neem twigs are chewed as toothbrushes, the dried leaves keep insects out of stored grain and clothes, and the oil goes into soap. Neem oil is poisonous if swallowed, especially to children.
  propagation: Sow neem seed within a few weeks of collecting it, as it soon loses viability.
  planting_time: Plant neem at the start of the rains.
  plant_spacing: 5–8 m
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 26–40 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 14–46 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–12
  time_to_bearing: 3–5 years
  height: 15–20 m
  light: Neem needs full sun.
  water: Established neem needs little water and dies in waterlogged ground.
  optimal_rainfall: {text: 450–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 200–2000 mm, credit: FAO EcoCrop}
  soil: Neem grows in poor, dry or stony soil.
  frost_tolerance: Frost kills young neem trees.
  pests:
    - Tea mosquito bug and scale insects attack neem.
    - Neem shoots that dry from the tips are usually hit by tea mosquito bug or a twig blight fungus. Most trees recover with the next flush; prune and burn dead twigs on young ones and water them.
  toxicity:
    - Neem seeds and oil are poisonous if swallowed, especially to children.
    - Goats and camels browse neem leaves in moderate amounts without harm, but neem seeds and oil can poison livestock and children if swallowed. Do not confuse it with chinaberry, whose berries are much more poisonous.
  origin: Neem comes from the Indian subcontinent and Myanmar.
  planting_method:
    - Plant neem in a hole two to three times as wide as its root ball, with the root flare at soil level, then water well and mulch.
    - To grow neem on a farm, sow fresh seed within two or three weeks of collection and plant the seedlings 5–6 m apart with the monsoon. It stands drought but not waterlogging, and fruits from about five years.
  fertilizer: Established neem rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Neem is an evergreen tree that can live for 150–200 years.
  pruning: Prune neem only to remove dead or low branches; it regrows well after lopping.
  diseases: The main diseases of neem are dieback, powdery mildew and, in nurseries, damping off.
  drought_tolerance: Neem is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  reproduction: Neem reproduces by seed. Insects pollinate the small, white, scented flowers, and birds and bats eat the yellow fruits and disperse the seeds.
  temperature: Neem grows best in a hot, dry tropical climate with about 400–1,200 mm of rain. The tree stands 45 °C and poor, stony soil, but not frost or waterlogging.
