name: swale
kind: practice
category: irrigation
aliases: [contour trench, fanya juu]
facts:
  description:
    - A swale is a level ditch dug along the contour, with the soil banked below it, that catches run-off and lets it soak in. Mark the line with an A-frame, give it a spillway and plant trees on the bank. Avoid steep, slip-prone or waterlogged ground.
    - {text: A fanya juu terrace is made by digging a trench about 60 cm wide and deep along the contour and throwing the soil uphill. Plant napier on the bank and bananas in the trench; the land between levels itself over the years., conditions: [East Africa]}
