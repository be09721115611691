name: Guinea grass
kind: crop
category: forage
scientific_name: Megathyrsus maximus
facts:
  description:
    - Guinea grass is a tall, tufted tropical fodder grass that tolerates shade under coconut and orchard trees. Plant slips about 50 cm apart in the rains and cut every 4–6 weeks.
    - Guinea grass is a tufted, perennial tropical fodder grass that tolerates shade, so it suits orchards and coconut gardens.
  planting_method: To grow guinea grass, plant rooted slips about 50 × 50 cm apart at the start of the rains. Cut first at 70–80 days and then every 35–45 days, giving urea and water after each cut.
