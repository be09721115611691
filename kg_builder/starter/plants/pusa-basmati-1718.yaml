name: pusa basmati 1718
kind: crop
category: cereal
aliases: [pb 1718, pusa 1718, basmati 1718]
facts:
  description: {text: "Pusa Basmati 1718 is a form of Pusa Basmati 1121 bred to resist bacterial leaf blight. The variety matures in about 135–145 days from sowing and is grown in the same way, with little nitrogen.", conditions: [South Asia]}
relations:
  is_a: [basmati rice]
