name: rubber plant
kind: plant
category: houseplant
scientific_name: Ficus elastica
aliases: [rubber fig, rubber tree]
facts:
  description: The rubber plant is a fig with large, thick, glossy leaves, grown as a houseplant.
  family: Moraceae
  light: Rubber plants like bright, indirect light.
  water: Water a rubber plant when the top 5 cm of soil is dry; overwatering or cold makes it drop leaves.
  propagation: Rubber plants are grown from tip cuttings or air layers.
  toxicity: Rubber plant sap irritates the skin, mouth and stomach of people, dogs and cats.
