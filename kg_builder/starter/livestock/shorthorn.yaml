name: Shorthorn
kind: livestock
category: ruminant
facts:
  description: The Shorthorn is a docile red, white or roan breed from north-east England, with separate beef and dairy strains.
relations:
  is_a: [cattle]
