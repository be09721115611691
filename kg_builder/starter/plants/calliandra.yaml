name: calliandra
kind: crop
category: forage
scientific_name: Calliandra calothyrsus
facts:
  description: Calliandra is a legume shrub grown in hedges for dairy fodder in the tropical highlands. About 3 kg of fresh leaves replace 1 kg of dairy meal, and some 500 shrubs supply one cow.
  planting_method: To grow calliandra, plant seedlings 50 cm apart along boundaries or contours in the rains. Cut first at 9–12 months, to about 1 m high, then every two to three months.
