name: tmv 7 groundnut
kind: crop
category: oilseed
facts:
  description: {text: TMV 7 is an old bunch groundnut of Tamil Nadu that matures in 100–105 days and suits rainfed land. Sow it at 30 × 10 cm., conditions: [South Asia]}
relations:
  is_a: [peanut]
