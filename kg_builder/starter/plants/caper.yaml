name: caper
kind: crop
category: spice
scientific_name: Capparis spinosa
facts:
  description: Capers are the pickled flower buds of a trailing Mediterranean shrub, and caper berries are its fruit. The plant needs hot sun and dry, stony soil.
  drought_tolerance: Caper is drought tolerant once established, but yields more with water in long dry spells.
