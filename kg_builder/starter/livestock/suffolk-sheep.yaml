name: Suffolk sheep
kind: livestock
category: ruminant
facts:
  description: The Suffolk is a large, hornless sheep with a black face and legs.
  origin: Suffolk sheep come from eastern England.
  uses: Suffolk rams are used to sire fast-growing meat lambs.
  weight: 80–110 kg for ewes
  yield: Suffolk sheep are kept for meat; a lamb's carcass is about half its live weight, and a ewe gives 2–3 kg of wool a year.
  milk_yield: 1–2.5 L at peak, suckled by the lambs, as this breed is not normally milked
relations:
  is_a: [sheep]
