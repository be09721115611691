name: imidacloprid
kind: input
category: treatment
aliases: [confidor, super confidor, confidor super, gaucho, imida, imidachloprid]
facts:
  description: Imidacloprid (Confidor, Confidor Super) is a systemic neonicotinoid insecticide for sucking pests such as aphids, jassids and thrips, also used on seed and against termites. Caterpillars and mites are not controlled.
  uses: Imidacloprid (Confidor) is used on cotton, wheat, mustard and other crops against aphids and jassids (tela, chepa). Confidor Super is more concentrated than ordinary Confidor, so take the dose from the label of the pack in hand. Whitefly and planthoppers are widely resistant to it.
  toxicity: Imidacloprid is very toxic to bees, so do not spray it on flowering crops, and keep treated seed from birds and livestock.
