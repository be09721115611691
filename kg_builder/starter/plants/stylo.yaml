name: stylo
kind: crop
category: forage
scientific_name: Stylosanthes
facts:
  description: Stylo is a drought-hardy tropical pasture legume for poor, acid soil, with about 12–18% protein. Sow it very shallow at the start of the rains, and graze it or cut it for hay.
