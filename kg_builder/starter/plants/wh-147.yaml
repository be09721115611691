name: wh 147
kind: crop
category: cereal
facts:
  description: {text: WH 147 is an old Haryana bread wheat for timely sowing on land of medium fertility with limited irrigation. The variety is prone to rusts., conditions: [South Asia]}
relations:
  is_a: [wheat]
