name: philodendron
kind: plant
category: houseplant
scientific_name: Philodendron
aliases: [heartleaf philodendron]
facts:
  description: Philodendrons are climbing or upright tropical foliage plants.
  family: Araceae
  light: Philodendrons like medium to bright, indirect light.
  water: Water a philodendron when the top 2–5 cm of soil is dry.
  propagation: Philodendron stem cuttings with a node root in water in two to four weeks.
  temperature: Keep philodendrons at about 18–27 °C, and above 13 °C.
  toxicity: Chewing philodendron burns the mouth and throat of people, dogs and cats.
