name: septoria tritici blotch
kind: disease
category: fungus
hosts: [wheat, triticale]
facts:
  description: Septoria tritici blotch is a rain-splashed fungal disease of wheat.
  symptoms:
    - Long, tan blotches dotted with tiny black specks spread upwards from the lower leaves.
    - Yellow flecks between the veins dry to brown strips after cool, wet weather.
  treatment: Grow resistant varieties, and protect the flag leaf with a triazole fungicide mixture, following the label.
