name: cherry fruit fly
kind: pest
category: insect
scientific_name: Rhagoletis cingulata
hosts: [cherry, sour cherry]
facts:
  description: Cherry fruit flies lay eggs in cherries as they start to colour.
  symptoms: Ripe cherries are soft or sunken on one side, with a single white maggot beside the stone.
  treatment: Net the tree before the fruit colours, pick it clean and destroy windfalls. Spinosad sprays work, following the label.
