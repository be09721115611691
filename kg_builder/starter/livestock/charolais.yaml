name: Charolais
kind: livestock
category: ruminant
facts:
  description: The Charolais is a very large, creamy-white, heavily muscled beef breed.
  origin: The Charolais comes from Burgundy in France.
  uses: Charolais cattle are kept for lean beef and to sire fast-growing crossbred calves.
  weight: 700–1000 kg for cows
relations:
  is_a: [cattle]
