name: pbw 826
kind: crop
category: cereal
facts:
  description: {text: "PBW 826 is a bold-grained Punjab bread wheat for timely sown, irrigated land. The variety is about 100 cm tall, matures in about 148 days and yields around 24 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [wheat]
