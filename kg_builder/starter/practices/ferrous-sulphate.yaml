name: ferrous sulphate
kind: input
category: fertilizer
aliases: [FeSO4, iron sulphate, hara kasis, ferrus sulphate]
facts:
  description: Ferrous sulphate is a pale green salt with about 19% iron, used to correct iron deficiency.
  fertilizer: Spray ferrous sulphate at 0.5–1 kg in 100 litres of water, freshly mixed, two or three times a week apart, in the evening. Use only green crystals, as rusty brown ones have spoiled. In alkaline soil, soil application is mostly wasted.
  uses: Ferrous sulphate (FeSO4) corrects iron deficiency, in which new leaves turn yellow or white between green veins. Spray a 0.5–1% solution two or three times, a week apart, in the evening. Make it fresh each time; soil application works poorly on alkaline land.
