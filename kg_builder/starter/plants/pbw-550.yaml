name: pbw 550
kind: crop
category: cereal
aliases: [wheat 550]
facts:
  description: {text: "PBW 550 is a short Punjab bread wheat, about 86 cm tall, with bold amber grain, maturing in about 145 days. Unnat PBW 550 is its rust-resistant successor and yields about 23 quintals per acre.", conditions: [South Asia]}
  planting_time: {text: "In Punjab, sow PBW 550 and Unnat PBW 550 from the second to the fourth week of November.", conditions: [South Asia]}
  seed_rate: {text: "45 kg per acre is the seed rate of PBW 550 wheat, a little more than for other varieties.", conditions: [South Asia]}
relations:
  is_a: [wheat]
