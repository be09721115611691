name: jade plant
kind: plant
category: houseplant
scientific_name: Crassula ovata
synonyms: [Crassula argentea]
aliases: [jade, jade tree, money plant]
facts:
  description: Jade plant is a long-lived, tree-like South African succulent with thick oval leaves.
  family: Crassulaceae
  flowering: Mature jade plants may flower in winter after cool, dry nights.
  propagation:
    - Jade plant roots easily from stem or leaf cuttings dried for a few days.
    - A jade cutting of any size will root, even a thick trunk. Let the cut dry for a few days, or two to three weeks for a large one, prop it in dry, gritty mix in bright shade, and water only once it has begun to root.
  optimal_temperature: 18–24 °C
  hardiness_zone: 10–12
  height: 0.5–2 m
  light: Jade plants need at least four hours of sun a day.
  water: Water a jade plant when the soil is dry, and sparingly in winter.
  frost_tolerance:
    - Bring jade plants indoors before frost.
    - Jade plant is frost tender, so protect it or bring it under cover where winters freeze.
  pruning:
    - Prune a jade plant in spring, just above a pair of leaves, to make it branch.
    - To make a jade plant thick and tree-like, cut leggy stems back to just above a pair of leaves in spring; two branches grow from each cut. Give it plenty of sun.
  pests: Mealybugs are the main jade plant pest.
  toxicity: Jade plant is toxic to dogs and cats.
  origin: Jade plant comes from South Africa and Mozambique.
  uses: Jade plant is grown as a houseplant or bonsai, and as a shrub in frost-free gardens.
  varieties: Well-known kinds of jade plant include Hobbit, Gollum, Tricolor and Hummel's Sunset.
  lifespan: Jade plant is an evergreen perennial that can live for 50 years or more.
  planting_method:
    - Plant jade plant in gritty mix in a snug pot with drainage holes, and wait about a week before watering.
    - To care for a jade plant, give it at least four hours of direct sun, gritty mix and a heavy pot. Water when the soil is dry and the leaves give slightly. Red leaf edges in sun are healthy.
  symptoms:
    - Jade plant stems that go soft and fall over are rotting from overwatering. Cut back to firm, clean tissue, repot in dry, gritty mix and water only when the leaves soften slightly. Root the healthy tops. Thin, floppy growth needs more sun.
    - A jade plant drops leaves from overwatering, low light or a sudden change, and wrinkles when thirsty. Tiny white dots on the leaves are harmless salts, but cottony tufts are mealybugs.
  drought_tolerance: Jade plant is drought tolerant, and is harmed more by too much water than by too little.
relations:
  is_a: [succulent]
