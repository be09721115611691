name: hd 3086
kind: crop
category: cereal
aliases: [pusa gautami, wheat 3086]
facts:
  description: {text: "HD 3086 (Pusa Gautami) is a bread wheat for timely sown, irrigated land in north-west India. The variety matures in about 145 days and yields 21–23 quintals per acre. Sow 40 kg of seed per acre in the first three weeks of November.", conditions: [South Asia]}
relations:
  is_a: [wheat]
