name: rice caseworm
kind: pest
category: insect
scientific_name: Parapoynx stagnalis
synonyms: [Nymphula depunctalis]
aliases: [caseworm, case worm]
hosts: [rice]
facts:
  description: The rice caseworm is a caterpillar that lives in floating leaf tubes in young, flooded rice.
  symptoms:
    - Leaf tips are cut off square, and small tubes of leaf float on the water.
    - Leaves are scraped into white, ladder-like patches.
    - Damage is worst where water stands deep.
    - Translucent green larvae with thread-like gills live inside the leaf cases, and the moths are small and white.
  prevention: Transplant older seedlings and avoid stagnant water.
  treatment:
    - Drag a rope over the crop to dislodge the cases, then drain the field for 5–7 days.
    - To control caseworm in paddy, drag a rope over the crop to drop the leaf cases into the water, then drain the field for three or four days and catch the cases at the outlet. If damage continues, spray cartap or chlorantraniliprole, following the label.
  cause: Rice caseworm is favoured by young rice in standing water, on which the larvae float from plant to plant.
relations:
  is_a: [caterpillar]
  controlled_by: [drainage]
