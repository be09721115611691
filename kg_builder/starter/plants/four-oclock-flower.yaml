name: four o'clock flower
kind: plant
category: flower
scientific_name: Mirabilis jalapa
aliases: [marvel of peru]
facts:
  description: Four o'clocks are bushy plants for sun, whose scented flowers open in late afternoon. Plants return from seed and, in mild areas, from large tubers. Both are poisonous.
  reproduction: The four o'clock plant (Mirabilis jalapa) is a textbook case of incomplete dominance. Red crossed with white gives pink, and selfing the pinks gives red, pink and white in the ratio 1:2:1.
