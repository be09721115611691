name: radicchio
kind: crop
category: vegetable
scientific_name: Cichorium intybus var. foliosum
facts:
  description: Radicchio is a bitter red heading chicory for autumn salads and grilling.
  planting_method: To grow radicchio, sow in early to mid summer and thin to 25–30 cm. Keep it moist. The leaves start green, then redden and heart up as nights cool; cut when firm.
  frost_tolerance: Radicchio stands light frost, but needs cover in a hard freeze.
