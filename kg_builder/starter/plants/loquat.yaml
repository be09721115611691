name: loquat
kind: crop
category: fruit
scientific_name: Eriobotrya japonica
aliases: [loquat tree, níspero, 枇杷]
facts:
  description: Loquat is an evergreen tree that flowers in autumn or winter and ripens small orange fruit in spring.
  family: Rosaceae
  hardiness_zone: 8–10
  height: 3–9 m
  light: Loquats fruit best in full sun.
  frost_tolerance: Loquat trees stand about -10 °C, but the flowers and fruit are killed at about -3 °C.
  toxicity: Loquat flesh is edible, but the seeds release cyanide if chewed.
