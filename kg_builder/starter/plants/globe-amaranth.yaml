name: globe amaranth
kind: plant
category: flower
scientific_name: Gomphrena globosa
aliases: [gomphrena, vadamalli]
facts:
  description: Globe amaranth is a hardy annual with long-lasting purple flower heads used in garlands.
  planting_method: To grow globe amaranth, transplant month-old seedlings 30 cm apart in sunny, drained soil and pinch them once. Water weekly and pick from about two months.
