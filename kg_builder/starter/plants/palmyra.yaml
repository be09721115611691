name: palmyra
kind: crop
category: plantation
scientific_name: Borassus flabellifer
aliases: [palmyrah, panai, toddy palm]
facts:
  description: Palmyra is a very hardy fan palm that gives sweet sap, jaggery, tender fruit and leaves.
  planting_method: To grow palmyra, sow fresh seed nuts directly where they are to stand, 3 m apart, at the start of the rains, since it transplants badly. It needs almost no care but takes 12–15 years or more to flower.
