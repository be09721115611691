name: ixora
kind: plant
category: shrub
scientific_name: Ixora coccinea
facts:
  description: Ixora is a tropical shrub with clusters of red or orange flowers, for sun and moist, acid soil.
  symptoms: A struggling ixora usually has alkaline soil, which yellows the new leaves, or has been chilled below about 10 °C (50 °F), which spots them. Use an acid-forming feed with iron and manganese, keep it away from concrete and check for scale.
  frost_tolerance: Ixora is frost tender, so protect it or bring it under cover where winters freeze.
