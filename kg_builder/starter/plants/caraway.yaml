name: caraway
kind: crop
category: spice
scientific_name: Carum carvi
facts:
  description: Caraway is a hardy biennial of the carrot family whose seeds flavour rye bread and cheese. Sow it direct in sun, and cut the heads as they brown in the second summer.
  frost_tolerance: Caraway is frost hardy once established.
