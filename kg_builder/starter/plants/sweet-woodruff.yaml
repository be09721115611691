name: sweet woodruff
kind: plant
category: herbaceous
scientific_name: Galium odoratum
facts:
  description: Sweet woodruff is a ground cover for moist shade, with whorled leaves and white spring flowers. The plant spreads quickly by runners. Shear and water it if it browns in summer.
