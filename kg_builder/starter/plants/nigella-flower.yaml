name: nigella flower
kind: plant
category: flower
scientific_name: Nigella damascena
aliases: [love-in-a-mist]
facts:
  description: Love-in-a-mist is an easy hardy annual with blue flowers and ornamental pods. Scatter the seed in sun in autumn or early spring, and it will reseed itself.
