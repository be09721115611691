name: mizuna
kind: crop
category: vegetable
scientific_name: Brassica rapa var. nipposinica
facts:
  description: Mizuna is a mild, feathery Japanese mustard green for salads and stir-fries.
  planting_method: To grow mizuna, sow in spring or late summer, keep it moist and cover it against flea beetles. Cut baby leaves after three weeks; it regrows several times and stands light frost.
