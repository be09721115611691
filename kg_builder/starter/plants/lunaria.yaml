name: lunaria
kind: plant
category: flower
scientific_name: Lunaria annua
facts:
  description: Lunaria, or honesty, is a self-seeding biennial for part shade, with purple flowers and silvery seed discs in its second year. Squiggles in the leaves are harmless leaf miners.
