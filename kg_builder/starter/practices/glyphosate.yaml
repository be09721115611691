name: glyphosate
kind: input
category: treatment
aliases: [roundup, glycel, glyphosate 41 SL]
facts:
  description: Glyphosate (Roundup) is a non-selective, systemic herbicide that kills nearly any green plant that it touches, roots included, in one to three weeks.
  uses: Glyphosate 41 SL is for weeds on bunds, channels and uncropped land; never spray it in standing paddy or any other crop, which it will kill. Use it on actively growing weeds in calm, dry weather, following the label. India and some other countries restrict who may apply it.
