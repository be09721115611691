name: oriental fruit moth
kind: pest
category: insect
scientific_name: Grapholita molesta
hosts: [peach, apricot, plum, quince, apple]
facts:
  description: The oriental fruit moth's caterpillar bores into shoots and fruit.
  symptoms: Shoot tips wilt in spring, and later fruit oozes gum and has a pinkish worm near the stone.
  treatment: Cut off wilted tips and destroy wormy fruit. Time spinosad sprays by pheromone traps, following the label.
