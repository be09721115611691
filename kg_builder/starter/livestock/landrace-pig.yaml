name: Landrace pig
kind: livestock
category: pig
facts:
  description: The Landrace is a very long, white, lop-eared pig whose sows are good mothers.
  origin: The Landrace pig was first developed in Denmark.
  uses: Landrace pigs are kept for bacon and to breed crossbred sows.
  weight: 200–300 kg for sows
relations:
  is_a: [pig]
