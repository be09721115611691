name: bird of paradise
kind: plant
category: flower
scientific_name: Strelitzia
aliases: [strelitzia, giant bird of paradise]
facts:
  description: Bird of paradise is a South African plant with paddle-shaped leaves and crested, bird-like flowers.
  family: Strelitziaceae
  hardiness_zone: 10–12
  light: Bird of paradise needs several hours of direct sun to flower.
  water: Water bird of paradise when the top 5 cm of soil is dry, and less in winter.
  flowering: Bird of paradise usually flowers only once it is four to six years old.
  toxicity: Bird of paradise, mainly its fruit and seeds, upsets the stomachs of dogs and cats.
