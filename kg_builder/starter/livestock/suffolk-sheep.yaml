name: Suffolk sheep
kind: livestock
category: ruminant
facts:
  description: The Suffolk is a large, hornless sheep with a black face and legs.
  origin: Suffolk sheep come from eastern England.
  uses: Suffolk rams are used to sire fast-growing meat lambs.
  weight: 80–110 kg for ewes
relations:
  is_a: [sheep]
