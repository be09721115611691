name: Guinea grass
kind: crop
category: forage
scientific_name: Megathyrsus maximus
facts:
  description: Guinea grass is a tall, tufted tropical fodder grass that tolerates shade under coconut and orchard trees. Plant slips about 50 cm apart in the rains and cut every 4–6 weeks.
