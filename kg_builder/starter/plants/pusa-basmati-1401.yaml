name: pusa basmati 1401
kind: crop
category: cereal
aliases: [pb 1401, pusa 1401, pusa basmati 6]
facts:
  description: {text: "Pusa Basmati 1401 (Pusa Basmati 6) is a semi-dwarf, strongly scented basmati that resists lodging and takes about 150 days from sowing. Guard it against neck blast and planthoppers.", conditions: [South Asia]}
relations:
  is_a: [basmati rice]
