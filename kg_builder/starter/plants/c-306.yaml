name: c 306
kind: crop
category: cereal
aliases: [wheat 306]
facts:
  description: {text: "C 306 is a tall desi wheat prized for chapatis and suited to rainfed or lightly irrigated land. In north India, sow it from late October to early November and give little nitrogen, as it lodges. Expect 10–12 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [wheat]
