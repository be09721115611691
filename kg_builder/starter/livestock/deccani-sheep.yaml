name: Deccani sheep
kind: livestock
category: ruminant
facts:
  description: The Deccani is a hardy, mostly black, coarse-woolled sheep of the Indian Deccan, herded for mutton and manure.
relations:
  is_a: [sheep]
