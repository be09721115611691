name: parsley
kind: crop
category: herb
scientific_name: Petroselinum crispum
aliases: [italian parsley, flat-leaf parsley, perejil, 欧芹]
facts:
  description: Parsley is a leafy herb with curled or flat leaves.
  family: Apiaceae
  sowing_depth: 0.5–1 cm
  germination_time: 14–28 days
  plant_spacing: 15–25 cm
  optimal_ph: 6–7
  optimal_temperature: 12–24 °C
  time_to_harvest: 70–90 days
  height: 0.25–0.5 m
  origin: Parsley comes from the Mediterranean.
  uses: Parsley is used in salads, sauces and stocks.
  planting_method: Soak parsley seed overnight, sow it shallowly and keep it damp, as it is slow to sprout.
  planting_time: Sow parsley from early spring to midsummer, or in autumn in hot climates.
  light: Parsley grows in sun or part shade.
  water: Keep parsley evenly moist.
  frost_tolerance: Parsley stands frost and often lives through winter.
  harvest: Cut outer parsley stems at the base and leave the centre to grow.
  pests: The main pests of parsley are aphids, carrot fly and swallowtail caterpillars.
  lifespan: Parsley is a biennial that flowers and dies in its second year.
  container: Grow parsley in a pot at least 20 cm deep.
relations:
  companion_of: [tomato, asparagus]
