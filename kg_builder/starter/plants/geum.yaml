name: geum
kind: plant
category: herbaceous
scientific_name: Geum
facts:
  description: Geums are clump-forming perennials with orange, red or yellow flowers from late spring. Give them sun or part shade and moist, drained soil. Deadhead them, and divide every three years.
