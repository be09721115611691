name: dinotefuran
kind: input
category: treatment
aliases: [osheen]
facts:
  description: Dinotefuran is a fast, systemic neonicotinoid insecticide for planthoppers in paddy and jassids and whitefly in cotton.
  uses: Spray dinotefuran when sucking pests reach their threshold, aiming at the stem bases in paddy, following the label. Keep it off crops that bees are visiting.
