name: wasabi
kind: crop
category: spice
scientific_name: Eutrema japonicum
facts:
  description: Wasabi is a Japanese streamside plant whose thick stem is grated as a hot condiment. Grow it in full shade and cool, constantly moist, drained soil at 8–20 °C. Harvest takes about two years.
  temperature: Wasabi needs a cool, humid, shaded climate of about 8–20 °C and clean running water, and takes up to two or three years to mature. Those exacting conditions make real wasabi expensive.
