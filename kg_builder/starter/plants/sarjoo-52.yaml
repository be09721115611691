name: sarjoo 52
kind: crop
category: cereal
aliases: [sarju 52, saryu 52]
facts:
  description: {text: "Sarjoo 52 is a semi-dwarf, bold-grained paddy for irrigated land in Uttar Pradesh. The variety matures in 130–135 days and yields about 5–6 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
