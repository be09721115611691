name: Cochin chicken
kind: livestock
category: poultry
facts:
  description: The Cochin is a big, fluffy, docile chicken with feathered legs, kept as a pet and as a broody. It lays about 120–160 brown eggs a year, stands cold well and suffers in heat and mud.
relations:
  is_a: [chicken]
