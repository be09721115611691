name: foamflower
kind: plant
category: herbaceous
scientific_name: Tiarella
facts:
  description: Foamflower is a low woodland perennial with frothy white or pink spring spikes. Grow it in shade and moist, leafy soil, and divide it in spring or autumn.
