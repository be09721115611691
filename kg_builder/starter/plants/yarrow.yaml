name: yarrow
kind: plant
category: flower
scientific_name: Achillea millefolium
aliases: [achillea]
facts:
  description: Yarrow is a tough, spreading perennial with ferny leaves and flat flower heads, for full sun and dry, poor soil. The stems flop in shade or rich ground. Cut it back after flowering.
  pruning: Cut yarrow's flowered stems to the basal leaves for a second flush. Flopping comes from shade, rich soil or too much water. Divide every three years to limit its spread.
  frost_tolerance: Yarrow is frost hardy once established.
  drought_tolerance: Yarrow is drought tolerant once established, and needs watering only in its first season and in long dry spells.
