name: moonflower
kind: plant
category: climber
scientific_name: Ipomoea alba
facts:
  description: Moonflower is a tender vine with large, scented, white flowers that open at dusk. Nick and soak the seeds, start them warm and give sun and a tall support. Flowering begins in late summer.
