name: peppermint
kind: crop
category: herb
scientific_name: Mentha × piperita
synonyms: [Mentha piperita]
aliases: [chocolate mint]
facts:
  description: Peppermint is a sterile cross of water mint and spearmint with a strong menthol taste.
  optimal_temperature: 15–25 °C
  origin: Peppermint arose in Europe.
  uses: Peppermint is used for tea, sweets, toothpaste and essential oil.
  varieties: Well-known peppermints include Black Mitcham and chocolate mint.
  propagation: Peppermint sets almost no true seed, so grow it from cuttings or runners.
  toxicity: Peppermint leaves are safe for people, but the concentrated oil is poisonous to cats and dogs.
relations:
  is_a: [mint]
