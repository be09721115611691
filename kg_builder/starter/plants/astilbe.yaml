name: astilbe
kind: plant
category: flower
scientific_name: Astilbe
facts:
  description: Astilbes are perennials with ferny leaves and feathery summer plumes.
  family: Saxifragaceae
  hardiness_zone: 4–8
  height: 0.3–1.2 m
  light: Astilbes like partial shade.
  water: Astilbes need constantly moist soil and scorch when dry.
  propagation: Divide astilbes every three or four years in early spring.
