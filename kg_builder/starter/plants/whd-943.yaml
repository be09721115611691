name: whd 943
kind: crop
category: cereal
facts:
  description: {text: "WHD 943 is a durum (kathia) wheat from Haryana for timely sown, irrigated land in north-west India. The hard amber grain suits pasta and semolina. Sow it from late October to early November.", conditions: [South Asia]}
relations:
  is_a: [durum wheat]
