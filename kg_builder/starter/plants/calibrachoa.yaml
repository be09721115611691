name: calibrachoa
kind: plant
category: flower
scientific_name: Calibrachoa
aliases: [million bells]
facts:
  description: Calibrachoa is a trailing, petunia-like plant for pots in full sun, and needs no deadheading. Feed it weekly and avoid soggy soil; yellow new leaves mean that it needs iron.
  symptoms: Calibrachoa (million bells) yellows between the veins when short of iron, and wilts and dies in soggy mix. Let the surface dry, feed weekly with an acidifying fertiliser, and trim by a third when straggly. No deadheading is needed.
