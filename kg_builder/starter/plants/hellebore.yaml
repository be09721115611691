name: hellebore
kind: plant
category: flower
scientific_name: Helleborus
aliases: [lenten rose, christmas rose]
facts:
  description: Hellebores are poisonous, evergreen, deer-resistant perennials that flower in late winter in part shade. Cut off the old leaves as the buds rise, to limit leaf spot.
  toxicity: All parts of hellebore are poisonous to people, pets, horses and cattle, causing drooling, colic and diarrhoea. Never throw the clippings into a paddock.
  pruning: Cut off old hellebore leaves in late winter as the buds rise, to show the flowers and limit leaf spot. Dig out plants with black streaks and distorted growth, which is an incurable virus.
  frost_tolerance: Hellebore is frost hardy once established.
  shade_tolerance: Hellebore tolerates shade, and suits a spot that gets only a few hours of sun.
