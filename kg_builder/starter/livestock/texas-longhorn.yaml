name: Texas Longhorn
kind: livestock
category: ruminant
facts:
  description: The Texas Longhorn descends from Spanish cattle and has horns that can span over 2 m. It is lean, long-lived, calves easily and thrives on rough range.
relations:
  is_a: [cattle]
