name: moonflower
kind: plant
category: climber
scientific_name: Ipomoea alba
facts:
  description: Moonflower is a tender vine with large, scented, white flowers that open at dusk. Nick and soak the seeds, start them warm and give sun and a tall support. Flowering begins in late summer.
  symptoms: Moonflower vines often do not bloom until late summer, when nights lengthen, and rich soil delays them further. Give full sun and no nitrogen. Nick and soak the seeds, which are poisonous, and start them early indoors.
