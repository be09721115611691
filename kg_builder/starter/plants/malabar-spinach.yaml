name: malabar spinach
kind: crop
category: vegetable
scientific_name: Basella alba
aliases: [basella, poi saag, pui shak]
facts:
  description:
    - Malabar spinach is a heat-loving climbing vine with thick, glossy edible leaves, unrelated to true spinach.
    - Malabar spinach is a heat-loving climber with thick, edible leaves.
  planting_method:
    - To grow Malabar spinach, soak the seed and sow in warm soil beside a trellis, 30 cm apart. Keep it moist and pick the tips often. It grows slowly until days pass 27 °C (80 °F), and frost kills it.
    - To grow Malabar spinach, sow seed or plant cuttings 45–60 cm apart by a trellis in warm, moist weather. Pick the shoot tips from about six weeks and top-dress after each cutting.
  frost_tolerance: Malabar spinach is frost tender, so sow or plant it out only after the last frost.
