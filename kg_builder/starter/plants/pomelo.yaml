name: pomelo
kind: crop
category: fruit
scientific_name: Citrus maxima
facts:
  description: The pomelo is the largest citrus fruit, native to South-East Asia, with a thick rind and mild, sweet flesh. The grapefruit is a cross between a pomelo and a sweet orange.
  uses: Pomelo flesh is sweeter and less bitter than grapefruit, and is rich in vitamin C. Like grapefruit, it interferes with some medicines.
