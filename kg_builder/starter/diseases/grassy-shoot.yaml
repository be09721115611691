name: grassy shoot
kind: disease
category: bacterium
hosts: [sugarcane]
facts:
  description: Grassy shoot is a phytoplasma disease of sugarcane, carried in setts and by leafhoppers, and worst in ratoons.
  symptoms:
    - Grassy shoot turns a sugarcane clump into a tuft of thin tillers with narrow white or yellow leaves and no millable cane.
    - Many thin, papery white shoots crowd up from the base like grass, above all in a ratoon crop.
  treatment: Grassy shoot of sugarcane has no cure, so dig out affected clumps and do not ratoon a badly hit field. Plant heat-treated or tissue-cultured seed cane.
