name: Texel sheep
kind: livestock
category: ruminant
facts:
  description: The Texel is a white-faced, heavily muscled Dutch sheep whose rams are widely used to sire lean meat lambs.
relations:
  is_a: [sheep]
