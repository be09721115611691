name: mtu 1010
kind: crop
category: cereal
facts:
  description: {text: "MTU 1010 is a semi-dwarf paddy of 120–125 days with long, slender grain, grown in both kharif and rabi. The variety yields 5–6 tonnes per hectare; harvest promptly, because ripe grain sheds.", conditions: [South Asia]}
relations:
  is_a: [rice]
