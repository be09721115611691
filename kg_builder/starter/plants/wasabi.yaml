name: wasabi
kind: crop
category: spice
scientific_name: Eutrema japonicum
facts:
  description: Wasabi is a Japanese streamside plant whose thick stem is grated as a hot condiment. Grow it in full shade and cool, constantly moist, drained soil at 8–20 °C. Harvest takes about two years.
