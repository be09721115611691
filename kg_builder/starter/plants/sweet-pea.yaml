name: sweet pea
kind: plant
category: climber
scientific_name: Lathyrus odoratus
aliases: [sweetpea]
facts:
  description: Sweet pea is a cool-season annual climber with scented flowers.
  family: Fabaceae
  flowering: Sweet peas flower from late spring until hot weather.
  planting_method:
    - Sow sweet peas in deep pots and plant them beside netting or canes.
    - To grow sweet peas, sow in deep pots in late winter, or in autumn where winters are mild, and plant out early against netting, in sun and rich soil. Keep them cool and moist, and pick constantly. The seeds and pods are poisonous.
  planting_time: Sow sweet peas in autumn where winters are mild, or from late winter to early spring.
  sowing_depth: 1–2.5 cm
  germination_time: 10–21 days
  plant_spacing: 15–25 cm
  optimal_ph: 6.5–7.5
  optimal_temperature: 10–20 °C
  height: 1.5–2.5 m
  light: Sweet peas need full sun and cool roots.
  water: Keep sweet peas evenly moist.
  soil: Sweet peas like deep, rich soil.
  pruning: Pinch sweet peas at about 10 cm, and pick the flowers often to stop pods forming.
  pests: Slugs, aphids and mice attack sweet peas.
  diseases: Sweet peas get powdery mildew and viruses.
  toxicity: Sweet pea seeds and pods are poisonous to people and animals, unlike garden peas.
  origin: Sweet pea comes from Sicily and southern Italy.
  uses: Sweet pea is grown for its scented flowers, which are good for cutting.
  varieties: Well-known kinds of sweet pea include the Spencer types, Cupani and the dwarf Cupid.
  fertilizer: Feed sweet pea with compost before planting and a potash-rich liquid feed every two weeks in flower.
  lifespan: Sweet pea is an annual.
  propagation: Propagate sweet pea from seed.
  symptoms: Sweet peas drop their buds after cold nights or dry soil, and stop flowering once pods form or days turn hot. Pick the flowers every few days, water deeply and mulch.
  frost_tolerance: Sweet pea stands light frost, but needs cover in a hard freeze.
  drought_tolerance: Sweet pea is sensitive to drought, so keep its soil moist in dry weather.
