name: four o'clock flower
kind: plant
category: flower
scientific_name: Mirabilis jalapa
aliases: [marvel of peru]
facts:
  description: Four o'clocks are bushy plants for sun, whose scented flowers open in late afternoon. Plants return from seed and, in mild areas, from large tubers. Both are poisonous.
