name: hhb 67
kind: crop
category: cereal
facts:
  description: {text: HHB 67 Improved is a very early bajra hybrid from Haryana that ripens in 62–65 days and resists downy mildew. The hybrid suits dry land and late sowing., conditions: [South Asia]}
relations:
  is_a: [pearl millet]
