name: ir 64
kind: crop
category: cereal
facts:
  description: IR 64 is a semi-dwarf irrigated rice of 115–125 days with long, slender grain. The variety yields about 5 tonnes per hectare and suffers badly in drought.
relations:
  is_a: [rice]
