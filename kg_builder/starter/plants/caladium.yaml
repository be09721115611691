name: caladium
kind: plant
category: herbaceous
scientific_name: Caladium bicolor
facts:
  description: Caladiums are tender, tuberous plants with pink, red and white leaves, for warm, moist shade.
  storage: Caladiums go dormant in autumn, even indoors. As the leaves fade, stop watering and store the tubers dry at 16–21 °C (60–70 °F), never cold. Restart them in warm soil in spring.
