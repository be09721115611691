name: snake gourd
kind: crop
category: vegetable
scientific_name: Trichosanthes cucumerina
aliases: [chichinda, pudalangai]
facts:
  description: Snake gourd is a tropical climber with very long, slender fruit.
  planting_method: Grow snake gourd on an overhead trellis about 2 m high, so that the fruit hangs straight.
  harvest: Pick snake gourds while tender, about two weeks after the flower opens.
relations:
  is_a: [cucurbit]
