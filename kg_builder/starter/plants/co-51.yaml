name: co 51
kind: crop
category: cereal
facts:
  description: {text: "CO 51 is a fine-grained, semi-dwarf Tamil Nadu paddy of 105–110 days that yields over 6 tonnes per hectare. The variety suits the kuruvai, sornavari and navarai seasons.", conditions: [South Asia]}
relations:
  is_a: [rice]
