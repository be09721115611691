name: caladium
kind: plant
category: herbaceous
scientific_name: Caladium bicolor
facts:
  description: Caladiums are tender, tuberous plants with pink, red and white leaves, for warm, moist shade.
  storage:
    - Caladiums go dormant in autumn, even indoors. As the leaves fade, stop watering and store the tubers dry at 16–21 °C (60–70 °F), never cold. Restart them in warm soil in spring.
    - To overwinter caladiums, lift the tubers before frost, dry them for a week and store them in dry peat or paper at 15–21 °C. Cold storage kills them. Replant knobbly side up, 4–5 cm deep.
  symptoms: Caladium leaves yellow and collapse in autumn as it goes dormant, which is normal. In summer, brown patches mean sun scorch or dry soil. Tubers that fail to sprout are usually too cold; they need soil at 21 °C.
  frost_tolerance: Caladium is frost tender, so protect it or bring it under cover where winters freeze.
  shade_tolerance: Caladium tolerates shade, and suits a spot that gets only a few hours of sun.
