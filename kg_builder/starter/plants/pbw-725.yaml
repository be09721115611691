name: pbw 725
kind: crop
category: cereal
facts:
  description: {text: "PBW 725 is a Punjab bread wheat for timely sowing under irrigation. The variety is about 105 cm tall, matures in about 154 days and yields around 23 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [wheat]
