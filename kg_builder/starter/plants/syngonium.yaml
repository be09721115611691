name: syngonium
kind: plant
category: houseplant
scientific_name: Syngonium podophyllum
aliases: [arrowhead plant, singonium, singunia, arrowhead vine]
facts:
  description:
    - Syngonium is a shade-loving climber with arrow-shaped leaves, grown in pots and as tropical ground cover.
    - Arrowhead plant is an easy houseplant for indirect light that naturally turns into a vine with age. Give it a pole, or cut the long stems back above a leaf joint and root them in water.
  spacing: Space syngonium about 30 cm apart as ground cover or for cut foliage in shade, or put two or three rooted cuttings in a 15–20 cm pot.
