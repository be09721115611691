name: ranunculus
kind: plant
category: flower
scientific_name: Ranunculus asiaticus
aliases: [persian buttercup]
facts:
  description: Ranunculus is a cool-season flower with many-petalled blooms, grown from claw-like corms.
  planting_method: To grow ranunculus, soak the corms for three or four hours and plant them claws down, 5 cm (2 in) deep, in sun and well-drained soil. Plant in autumn in zone 8 and warmer, or in early spring elsewhere. Flowers come in about three months, and plants die down in heat.
  symptoms: Ranunculus yellows and dies down once days pass about 25 °C, which is normal dormancy. Corms that turn to mush were soaked too long or kept wet before sprouting. Soak for only 3–4 hours and plant claws down.
