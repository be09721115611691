name: Duroc
kind: livestock
category: pig
facts:
  description: The Duroc is a hardy, red, fast-growing pig.
  origin: The Duroc comes from the United States.
  uses: Duroc boars are used to sire market pigs with well-marbled pork.
  weight: 200–320 kg for sows
relations:
  is_a: [pig]
