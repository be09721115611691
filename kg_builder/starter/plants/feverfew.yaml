name: feverfew
kind: crop
category: herb
scientific_name: Tanacetum parthenium
facts:
  description: Feverfew is a short-lived perennial with small white daisies and bitter leaves. Sow it on the surface in sun, and cut it back after flowering to limit self-seeding.
