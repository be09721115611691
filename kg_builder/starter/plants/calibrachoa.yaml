name: calibrachoa
kind: plant
category: flower
scientific_name: Calibrachoa
aliases: [million bells]
facts:
  description: Calibrachoa is a trailing, petunia-like plant for pots in full sun, and needs no deadheading. Feed it weekly and avoid soggy soil; yellow new leaves mean that it needs iron.
