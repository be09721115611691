name: caper
kind: crop
category: spice
scientific_name: Capparis spinosa
facts:
  description: Capers are the pickled flower buds of a trailing Mediterranean shrub, and caper berries are its fruit. The plant needs hot sun and dry, stony soil.
  drought_tolerance: Caper is drought tolerant once established, but yields more with water in long dry spells.
  harvest: Capers are picked by hand as tight flower buds, then cured in salt or brine to remove their bitterness. Morocco, Turkey, Spain and Italy are main producers.
