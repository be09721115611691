name: mango leaf webber
kind: pest
category: insect
scientific_name: Orthaga exvinacea
hosts: [mango]
facts:
  description: The mango leaf webber is a caterpillar of crowded, unpruned orchards.
  symptoms: Bunches of leaves are webbed together and dry brown, with wriggling caterpillars inside.
  treatment: Cut out and destroy the webs, and prune to let in light.
