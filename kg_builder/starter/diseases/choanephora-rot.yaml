name: choanephora rot
kind: disease
category: fungus
hosts: [squash, zucchini, pumpkin, okra, chili pepper, cowpea]
facts:
  description: Choanephora rot is a wet-weather mould of flowers and young fruit.
  symptoms:
    - Faded flowers and the tips of young fruit rot softly under whiskery mould with black pinheads.
    - Baby courgettes go mushy from the blossom end and grow grey-black fuzz.
  treatment: Remove rotting flowers and fruit, water at the base and open up the plants; it stops in dry weather.
