name: mepiquat
kind: input
category: treatment
aliases: [chamatkar, mepiquat chloride]
facts:
  description: Mepiquat chloride (Chamatkar) is a growth retardant that keeps cotton compact.
  uses: Spray mepiquat on vigorous cotton from squaring to early flowering, following the label. Skip it in drought or on a stunted crop.
