name: roselle
kind: crop
category: vegetable
scientific_name: Hibiscus sabdariffa
aliases: [gongura, pulicha keerai]
facts:
  description: Roselle is a warm-season hibiscus grown for its sour leaves and red calyces.
  planting_method: To grow roselle, sow in warm soil, closely for leaves or 60–90 cm apart for calyces. Pick leaves from about five weeks. Calyces form as days shorten and are ready about three weeks after flowering.
  frost_tolerance: Roselle is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Roselle is drought tolerant once established, but yields more with water in long dry spells.
