name: West African Dwarf
kind: livestock
category: ruminant
facts:
  description: The West African Dwarf is a small meat goat of 20–30 kg that breeds all year, often bears twins and tolerates trypanosomiasis in the humid zone.
relations:
  is_a: [goat]
