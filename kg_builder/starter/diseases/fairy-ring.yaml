name: fairy ring
kind: disease
category: fungus
aliases: [lawn mushroom]
hosts: [lawn grass]
facts:
  description: Fairy rings are circles made in lawns by fungi that feed on buried organic matter.
  symptoms:
    - Rings or arcs of dark green or dead grass widen each year.
    - Mushrooms come up along the ring after rain.
    - The soil beneath is dry and full of white threads.
    - A circle of toadstools or a band of lush grass appears in the same part of the lawn each season.
  cause: Fairy rings are caused by soil fungi that rot thatch, old roots and buried wood.
  prevention: Remove stumps and buried wood before laying a lawn, and keep thatch down.
  treatment: Spike and soak the ring, feed the lawn to mask it and pick off the mushrooms.
  toxicity: Some lawn mushrooms are poisonous to people and dogs, so never eat them.
relations:
  caused_by: [Marasmius oreades]
  controlled_by: [watering, fertilizer]
