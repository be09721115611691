name: calendula
kind: plant
category: flower
scientific_name: Calendula officinalis
aliases: [pot marigold]
facts:
  description: Calendula is a cool-season annual with orange or yellow daisy flowers.
  family: Asteraceae
  sowing_depth: 0.5–1.5 cm
  plant_spacing: 20–30 cm
  height: 0.3–0.6 m
  planting_time: Sow calendula in early spring, or in autumn where winters are mild.
  light: Calendula likes full sun.
  toxicity: Calendula petals are edible, and the plant is not toxic to dogs or cats.
