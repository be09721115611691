name: new zealand spinach
kind: crop
category: vegetable
scientific_name: Tetragonia tetragonioides
facts:
  description: New Zealand spinach is a sprawling, heat-tolerant leaf crop whose fleshy tips are cooked like spinach.
  planting_method: To grow New Zealand spinach, soak the seed for a day and sow after frost, 45–60 cm apart, in sun. It takes two or three weeks to sprout. Pick the tips all summer and blanch them before eating.
  frost_tolerance: New zealand spinach is frost tender, so sow or plant it out only after the last frost.
