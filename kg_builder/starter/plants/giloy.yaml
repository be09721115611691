name: giloy
kind: crop
category: herb
scientific_name: Tinospora cordifolia
aliases: [guduchi, gulvel]
facts:
  description: Giloy is a woody tropical climber whose stems are used in herbal medicine.
  planting_method: To grow giloy, plant pencil-thick cuttings with two or more nodes beside a tree or trellis at the start of the rains. Cut finger-thick stems from the second year, leaving the base to sprout.
