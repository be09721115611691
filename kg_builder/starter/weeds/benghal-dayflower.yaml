name: benghal dayflower
kind: weed
category: broadleaf weed
scientific_name: Commelina benghalensis
aliases: [commelina, kankaua, bokna]
hosts: [soybean, maize, cotton]
facts:
  description: Benghal dayflower is a fleshy, creeping weed of monsoon crops that regrows from stem pieces and also seeds underground.
  symptoms: Benghal dayflower has oval, parallel-veined leaves with sheathing bases and small blue flowers.
  treatment: To control dayflower in soybean, use diclosulam or sulfentrazone at sowing, or imazethapyr on seedlings, following the label. Carry hoed plants off the field, as they root again. Grass herbicides and glyphosate work poorly.
