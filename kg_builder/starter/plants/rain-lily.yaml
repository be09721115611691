name: rain lily
kind: plant
category: flower
scientific_name: Zephyranthes
facts:
  description: Rain lilies are small bulbs that flower a few days after summer rain. Plant them 5 cm deep in sun, in the ground in zones 7–10 or in pots elsewhere.
