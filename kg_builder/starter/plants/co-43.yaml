name: co 43
kind: crop
category: cereal
facts:
  description: {text: CO 43 is a Tamil Nadu paddy of 135–140 days that tolerates saline and alkaline soil. Sow it for late samba or thaladi and transplant at 20 × 10 cm; it yields about 5 tonnes per hectare., conditions: [South Asia]}
  fertilizer: {text: "At about the 30th day after transplanting, top-dress CO 43 paddy with roughly 30 kg urea and 8–10 kg muriate of potash per acre on drained soil. Repeat at panicle initiation and at heading, towards a total of 150:50:50 kg NPK per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
