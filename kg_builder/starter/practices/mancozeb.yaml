name: mancozeb
kind: input
category: treatment
aliases: [dithane, indofil m-45, m-45, mencozeb, mancozab]
facts:
  description: Mancozeb (Dithane M-45) is a contact fungicide that protects leaves from blights, leaf spots, rusts and downy mildews. Some countries no longer allow it.
  uses: Spray mancozeb before or at the first sign of disease, covering both sides of the leaves, and renew it after heavy rain, following the label. Existing infections are not cured.
