name: cr 1009
kind: crop
category: cereal
aliases: [ponmani]
facts:
  description: {text: "CR 1009 (Ponmani or Savitri) is a short, bold-grained paddy of 155–160 days. In Tamil Nadu, sow it in August for samba and transplant at 20 × 15 cm. The Sub1 form survives about two weeks of flooding.", conditions: [South Asia]}
relations:
  is_a: [rice]
