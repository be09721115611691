name: cucamelon
kind: crop
category: vegetable
scientific_name: Melothria scabra
aliases: [mouse melon, mexican sour gherkin]
facts:
  description: Cucamelon is a slender climbing vine with grape-sized fruits that look like tiny watermelons and taste of sour cucumber.
  planting_method: To grow cucamelons, sow in warmth a month before the last frost and plant 30 cm apart by a net in sun. They start slowly. Pick at grape size, and store the tubers frost-free to replant.
  frost_tolerance: Cucamelon is frost tender, so sow or plant it out only after the last frost.
