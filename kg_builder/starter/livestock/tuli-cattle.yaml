name: Tuli cattle
kind: livestock
category: ruminant
facts:
  description: The Tuli is a golden to red, mostly hornless beef breed from Zimbabwe, docile, early-maturing and fertile on dry range.
relations:
  is_a: [cattle]
