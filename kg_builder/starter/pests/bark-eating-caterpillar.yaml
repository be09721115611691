name: bark-eating caterpillar
kind: pest
category: insect
scientific_name: Indarbela
aliases: [bark borer, bark caterpillar]
hosts: [guava, amla, citrus, mango, jujube, lychee, pomegranate]
facts:
  description: The bark-eating caterpillar is a pest of neglected fruit trees that hides in a hole by day and eats bark at night.
  symptoms:
    - Bark-eating caterpillars leave ribbons of silk, wood dust and droppings on the trunk, leading to a hole at a fork.
    - Brown, webbed, zigzag galleries hang on the bark, which is eaten away beneath them, and branches weaken.
  treatment: To control bark-eating caterpillar in guava, aonla, ber or citrus, brush off the webbing, push a wire into each hole and plug it with mud. If fresh webs appear, treat the holes with an approved insecticide, following the label.
