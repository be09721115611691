name: thiram
kind: input
category: treatment
aliases: [thirum]
facts:
  description: Thiram is a contact fungicide used as a seed dressing against seed rot and damping off. Coat the seed evenly, wearing gloves and a mask, following the label. Never eat or feed treated seed.
