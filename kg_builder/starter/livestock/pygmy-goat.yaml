name: Pygmy goat
kind: livestock
category: ruminant
facts:
  description: The Pygmy is a small, stocky goat of West African descent, kept mostly as a pet. It needs company, hay and minerals but little or no grain.
relations:
  is_a: [goat]
