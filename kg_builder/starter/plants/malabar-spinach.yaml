name: malabar spinach
kind: crop
category: vegetable
scientific_name: Basella alba
facts:
  description: Malabar spinach is a heat-loving climbing vine with thick, glossy edible leaves, unrelated to true spinach.
  planting_method: To grow Malabar spinach, soak the seed and sow in warm soil beside a trellis, 30 cm apart. Keep it moist and pick the tips often. It grows slowly until days pass 27 °C (80 °F), and frost kills it.
