name: mizuna
kind: crop
category: vegetable
scientific_name: Brassica rapa var. nipposinica
facts:
  description: Mizuna is a mild, feathery Japanese mustard green for salads and stir-fries.
  planting_method: To grow mizuna, sow in spring or late summer, keep it moist and cover it against flea beetles. Cut baby leaves after three weeks; it regrows several times and stands light frost.
  frost_tolerance: Mizuna stands light frost, but needs cover in a hard freeze.
  shade_tolerance: Mizuna tolerates part shade, and crops with about four hours of sun a day.
