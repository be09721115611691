name: sedum
kind: plant
category: herbaceous
scientific_name: Sedum
aliases: [stonecrop]
facts:
  description: Sedums are fleshy-leaved plants, many of them low, hardy ground covers.
  family: Crassulaceae
  light: Sedums grow best in full sun.
  frost_tolerance: Many sedums are fully hardy, but Mexican kinds such as burro's tail are killed by frost.
relations:
  is_a: [succulent]
