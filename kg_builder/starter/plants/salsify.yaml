name: salsify
kind: crop
category: root
scientific_name: Tragopogon porrifolius
facts:
  description: Salsify is a hardy biennial grown for its long, pale, delicately flavoured winter roots.
  planting_method: To grow salsify, sow fresh seed direct in spring in deep, stone-free soil and thin to 10 cm. Mark the row, as seedlings look like grass. Lift after frost, about 120–150 days later.
  frost_tolerance: Salsify is frost hardy once established.
