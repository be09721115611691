name: red rot
kind: disease
category: fungus
aliases: [sugarcane red rot, lal sadan, लाल सड़न]
hosts: [sugarcane]
facts:
  description: Red rot is the most serious fungal disease of sugarcane in South Asia.
  symptoms:
    - Split canes are red inside, with white patches across the red, and smell of alcohol.
    - The third or fourth leaf yellows, then the whole top dries.
    - Midribs have red streaks, and canes shrink and go hollow.
    - The rind turns dull purple, and clumps wither in patches during and after the rains.
  cause: Red rot is caused by the fungus Colletotrichum falcatum, spread in infected setts and irrigation water.
  prevention: Plant healthy setts of a resistant variety, avoid waterlogging and rotate for 2–3 years.
  treatment:
    - Red rot has no cure, so dig out infected clumps, harvest early and take no ratoon or seed cane from the field.
    - To control red rot in sugarcane, dig out and burn affected clumps, keep their irrigation water from other fields and harvest early without ratooning. No spray cures it. Grow paddy or another crop for a year or two, then plant a resistant variety from clean setts treated with thiophanate-methyl or Trichoderma, following the label.
relations:
  caused_by: [Colletotrichum falcatum]
  controlled_by: [resistant varieties, seed treatment, crop rotation, sanitation, drainage]
