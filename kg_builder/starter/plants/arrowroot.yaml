name: arrowroot
kind: crop
category: root
scientific_name: Maranta arundinacea
facts:
  description: Arrowroot is a shade-tolerant tropical plant grown for the fine starch in its rhizomes.
  planting_method: To grow arrowroot, plant rhizome pieces at 30 × 15–30 cm on raised, mulched beds with the first rains. Earth up twice and lift after 10–11 months, when the leaves die down.
