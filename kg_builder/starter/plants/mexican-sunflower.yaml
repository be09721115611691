name: mexican sunflower
kind: plant
category: flower
scientific_name: Tithonia rotundifolia
facts:
  description: Mexican sunflower is an annual 1.2–2 m tall with orange flowers that attract butterflies. Sow after frost in full sun and poorish soil, 60 cm apart, and stake it in windy places.
