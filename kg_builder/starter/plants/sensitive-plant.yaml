name: sensitive plant
kind: plant
category: houseplant
scientific_name: Mimosa pudica
facts:
  description: The sensitive plant folds its leaves when touched and at night, by losing water pressure at the leaf joints. Grow it from soaked seed in warmth and bright light. In the tropics it is a prickly pasture weed.
