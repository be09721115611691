name: sheep penning
kind: practice
category: soil care
aliases: [aattu kidai, sheep folding]
facts:
  description: Sheep penning is keeping a flock overnight on a fallow field so that dung and urine manure it. Move the pen every night or two and plough soon afterwards to save the nitrogen.
