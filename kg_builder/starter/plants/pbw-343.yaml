name: pbw 343
kind: crop
category: cereal
aliases: [wheat 343]
facts:
  description: {text: "PBW 343 is an old, widely grown north Indian wheat of about 155 days that is now very prone to yellow rust. Grow its improved form, Unnat PBW 343, sowing from late October to November, for about 23 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [wheat]
