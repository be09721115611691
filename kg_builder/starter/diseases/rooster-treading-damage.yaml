name: rooster treading damage
kind: disease
category: disorder
hosts: [chicken]
facts:
  description: Frequent mating wears away a hen's feathers.
  symptoms: Hens kept with a cockerel have bare backs and bald patches behind the comb, but eat and lay well.
  treatment: Keep about ten hens to a cockerel, blunt his spurs and fit cloth saddles. Feathers return at the next moult.
