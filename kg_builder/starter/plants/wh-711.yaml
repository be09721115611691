name: wh 711
kind: crop
category: cereal
aliases: [wheat 711]
facts:
  description: {text: "WH 711 is a dwarf Haryana bread wheat that resists lodging, for timely sowing in November on fertile, irrigated land. The variety takes about 145 days and is now prone to yellow rust.", conditions: [South Asia]}
relations:
  is_a: [wheat]
