name: yucca
kind: plant
category: shrub
scientific_name: Yucca
aliases: [adam's needle]
facts:
  description: Yuccas are drought-proof evergreens with sword-shaped leaves and spikes of white bells, and are unrelated to cassava (yuca).
  family: Asparagaceae
  light: Yuccas need full sun, or the brightest window indoors.
  water: Let the soil dry out between waterings of a yucca.
  soil: Yuccas need sharply drained soil.
  toxicity: Yucca causes vomiting in dogs and cats.
