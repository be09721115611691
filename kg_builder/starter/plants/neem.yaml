name: neem
kind: plant
category: tree
scientific_name: Azadirachta indica
synonyms: [Melia azadirachta]
aliases: [neem tree, margosa, vembu, नीम]
facts:
  description: Neem is a drought-hardy South Asian tree with bitter leaves and oily seeds.
  family: Meliaceae
  flowering: Neem bears small, scented white flowers in spring.
  uses: Neem gives shade and timber, and its seeds give neem oil and neem cake.
  propagation: Sow neem seed within a few weeks of collecting it, as it soon loses viability.
  planting_time: Plant neem at the start of the rains.
  plant_spacing: 5–8 m
  optimal_ph: 6–8
  optimal_temperature: 22–36 °C
  hardiness_zone: 10–12
  time_to_bearing: 3–5 years
  height: 15–20 m
  light: Neem needs full sun.
  water: Established neem needs little water and dies in waterlogged ground.
  soil: Neem grows in poor, dry or stony soil.
  frost_tolerance: Frost kills young neem trees.
  pests: Tea mosquito bug and scale insects attack neem.
  toxicity: Neem seeds and oil are poisonous if swallowed, especially to children.
