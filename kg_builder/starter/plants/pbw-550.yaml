name: pbw 550
kind: crop
category: cereal
aliases: [wheat 550]
facts:
  description: {text: "PBW 550 is a short Punjab bread wheat, about 86 cm tall, with bold amber grain, maturing in about 145 days. Unnat PBW 550 is its rust-resistant successor and yields about 23 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [wheat]
