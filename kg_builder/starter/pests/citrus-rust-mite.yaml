name: citrus rust mite
kind: pest
category: mite
scientific_name: Phyllocoptruta oleivora
hosts: [citrus]
facts:
  description: The citrus rust mite is a microscopic mite that feeds on rind.
  symptoms: Orange rind turns smooth rusty brown or black, and lemon rind silvery, while the flesh is normal.
  treatment: The fruit is good to eat and garden trees need nothing. For market fruit, spray horticultural oil or sulphur, following the label. Never use the two together or within several weeks of each other, or in great heat, as they scorch leaves and fruit.
