name: lok 1
kind: crop
category: cereal
aliases: [lokwan]
facts:
  description: {text: "Lok 1 (Lokwan) is an old, bold-grained bread wheat of central India that ripens in about 105–115 days and tolerates late sowing. The variety is prone to rusts.", conditions: [South Asia]}
relations:
  is_a: [wheat]
