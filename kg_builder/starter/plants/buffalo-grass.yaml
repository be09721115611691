name: buffalo grass
kind: plant
category: grass
scientific_name: Bouteloua dactyloides
facts:
  description: American buffalo grass is a low prairie grass that makes a drought-tolerant lawn in full sun, with little mowing, but is brown from autumn to late spring. In Australia the name means St Augustine grass.
