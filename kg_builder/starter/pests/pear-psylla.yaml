name: pear psylla
kind: pest
category: insect
scientific_name: Cacopsylla pyricola
hosts: [pear, asian pear]
facts:
  description: Pear psylla is a small, jumping sap sucker of pear trees.
  symptoms:
    - Flat, yellowish nymphs sit in drops of honeydew, and leaves and fruit turn sticky and black.
    - Leaves get dark, scorched patches and fall early.
  treatment: Spray horticultural oil before the buds open, following the label. Remove water shoots, go easy on nitrogen and spare predators.
