name: sensitive plant
kind: plant
category: houseplant
scientific_name: Mimosa pudica
facts:
  description:
    - The sensitive plant folds its leaves when touched and at night, by losing water pressure at the leaf joints. Grow it from soaked seed in warmth and bright light. In the tropics it is a prickly pasture weed.
    - The folding of a touch-me-not (Mimosa pudica) is called thigmonasty or seismonasty. The leaves reopen in about 5–15 minutes, and the movement probably deters grazing animals and insects.
