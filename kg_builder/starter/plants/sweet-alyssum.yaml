name: sweet alyssum
kind: plant
category: flower
scientific_name: Lobularia maritima
aliases: [alyssum]
facts:
  description: Sweet alyssum is a low annual with honey-scented flowers that attract hoverflies.
  family: Brassicaceae
  planting_method: Scatter sweet alyssum seed on the surface in spring, as light helps it to sprout.
  plant_spacing: 15–25 cm
  height: 0.08–0.25 m
  light: Sweet alyssum likes sun, with afternoon shade in hot places.
  pruning: Shear sweet alyssum by half in midsummer for a second flush.
  toxicity: Sweet alyssum is not toxic to dogs or cats.
