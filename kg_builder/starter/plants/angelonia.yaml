name: angelonia
kind: plant
category: flower
scientific_name: Angelonia angustifolia
facts:
  description: Angelonia or summer snapdragon is a bedding plant 30–50 cm tall that flowers all summer in heat and humidity. Plant it in full sun after frost. No deadheading is needed.
  frost_tolerance: Angelonia is frost tender, so sow or plant it out only after the last frost.
