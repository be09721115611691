name: ferrous sulphate
kind: input
category: fertilizer
aliases: [FeSO4, iron sulphate, hara kasis]
facts:
  description: Ferrous sulphate is a pale green salt with about 19% iron, used to correct iron deficiency.
  fertilizer: Spray ferrous sulphate at 0.5–1 kg in 100 litres of water, freshly mixed, two or three times a week apart, in the evening. Use only green crystals, as rusty brown ones have spoiled. In alkaline soil, soil application is mostly wasted.
