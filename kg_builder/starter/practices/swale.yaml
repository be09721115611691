name: swale
kind: practice
category: irrigation
aliases: [contour trench, contour bund, fanya juu]
facts:
  description: A swale is a level ditch dug along the contour, with the soil banked below it, that catches run-off and lets it soak in. Mark the line with an A-frame, give it a spillway and plant trees on the bank. Avoid steep, slip-prone or waterlogged ground.
