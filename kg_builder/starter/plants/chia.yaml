name: chia
kind: crop
category: oilseed
scientific_name: Salvia hispanica
facts:
  description: Chia is a frost-tender annual sage grown for its small, oil-rich seed.
  planting_method: {text: "To grow chia in India, sow about 2–2.5 kg/ha very shallowly in rows 45 cm apart in October, on drained soil in a frost-free area. Irrigate lightly four or five times and harvest at 100–120 days.", conditions: [South Asia]}
  origin: Chia is native to Mexico and Guatemala, where the Aztecs grew it. Paraguay, Bolivia, Argentina and Mexico are main producers today.
  uses: Chia seeds are about 34% fibre, 31% fat, mostly omega-3, and 17% protein. The seeds swell into a gel in water, and are best soaked before eating.
