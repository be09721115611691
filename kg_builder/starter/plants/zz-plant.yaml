name: ZZ plant
kind: plant
category: houseplant
scientific_name: Zamioculcas zamiifolia
aliases: [zanzibar gem]
facts:
  description: The ZZ plant is a tough houseplant with glossy leaves and water-storing rhizomes.
  family: Araceae
  light: ZZ plants grow in low to bright, indirect light.
  water: Water a ZZ plant only when the soil is completely dry, about every two to four weeks.
  toxicity: Chewing ZZ plant irritates the mouth and stomach of people, dogs and cats.
