name: wh 1105
kind: crop
category: cereal
aliases: [wheat 1105]
facts:
  description: {text: "WH 1105 is a Haryana bread wheat for timely sown, irrigated land. The variety is about 97 cm tall, takes 145–157 days and yields 21–24 quintals per acre. Sow 40 kg of seed per acre from late October to mid-November.", conditions: [South Asia]}
relations:
  is_a: [wheat]
