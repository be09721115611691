name: canna
kind: plant
category: flower
scientific_name: Canna
aliases: [canna lily]
facts:
  description: Cannas are tall, tender perennials with broad leaves and bright flowers, and are not true lilies.
  family: Cannaceae
  planting_time: Plant canna rhizomes about 10 cm deep after the last frost.
  height: 0.6–2.5 m
  light: Cannas need full sun.
  water: Cannas like plenty of water.
  frost_tolerance: Where the ground freezes, lift canna rhizomes after the first frost and store them frost-free.
  toxicity: Cannas are not toxic to dogs or cats.
  origin: Canna comes from tropical and subtropical America.
  uses: Canna is grown for its bold leaves and summer flowers.
  varieties: Well-known kinds of canna include Tropicanna, The President, Wyoming and Pretoria.
  planting_method:
    - Plant canna rhizomes about 10 cm deep in warm soil, with the buds facing up.
    - To grow cannas, start the rhizomes in pots indoors or plant them 10 cm (4 in) deep after frost, in full sun with plenty of water and feed. A dried-out plant regrows if the rhizome is firm. Below zone 8, lift and store them after the first frost.
  plant_spacing: 45–75 cm
  soil: Canna grows best in moist but well-drained soil rich in organic matter.
  fertilizer: Feed canna monthly in summer with a balanced fertiliser.
  lifespan: Canna is a tender perennial whose rhizomes must be lifted where the ground freezes.
  pests: The main pests of canna are leaf rollers, slugs and Japanese beetles.
  diseases: The main diseases of canna are canna viruses and rust.
  propagation: Propagate canna by dividing the rhizomes in spring.
  pruning: Prune canna by removing spent flowers, and cut it down after the first frost.
  symptoms: Canna leaves that are stitched shut or have rows of holes contain leaf roller caterpillars; open them and remove the larvae. Pale streaks and stunting suggest a virus, and such plants should be discarded.
