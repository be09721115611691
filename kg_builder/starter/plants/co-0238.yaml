name: co 0238
kind: crop
category: plantation
aliases: [co 238]
facts:
  description: {text: "Co 0238 is an early, high-sugar, high-yielding cane of north India. The variety is now badly hit by red rot and top borer, so replace it in affected areas with kinds such as Co 0118 or Co 15023.", conditions: [South Asia]}
relations:
  is_a: [sugarcane]
