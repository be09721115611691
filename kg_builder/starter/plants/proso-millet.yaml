name: proso millet
kind: crop
category: cereal
scientific_name: Panicum miliaceum
aliases: [cheena, panivaragu]
facts:
  description: Proso millet is a very quick small millet that needs little water and makes a good catch crop.
  time_to_harvest: 60–90 days
  planting_method: To grow proso millet, drill 4–5 kg of seed per acre about 3 cm deep in rows 25 cm apart in warm soil. Harvest when two-thirds of the grain is ripe, as it shatters.
  frost_tolerance: Proso millet is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Proso millet is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
