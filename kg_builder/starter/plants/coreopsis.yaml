name: coreopsis
kind: plant
category: flower
scientific_name: Coreopsis
aliases: [tickseed]
facts:
  description: Coreopsis are easy annuals and perennials with mostly yellow daisy flowers all summer.
  family: Asteraceae
  height: 0.3–1.2 m
  light: Coreopsis needs full sun.
  soil: Coreopsis likes well-drained soil and stands drought.
  pruning: Shear coreopsis after each flush to keep it flowering.
  toxicity: Coreopsis is not toxic to dogs or cats.
