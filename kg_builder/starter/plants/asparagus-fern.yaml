name: asparagus fern
kind: plant
category: houseplant
scientific_name: Asparagus aethiopicus
facts:
  description: Asparagus fern likes bright, indirect light and even moisture. Yellow, shedding needles mean dry soil, low light or a crowded pot; cut those stems to the base. The tubers on its roots are normal.
