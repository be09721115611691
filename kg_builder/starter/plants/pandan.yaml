name: pandan
kind: crop
category: herb
scientific_name: Pandanus amaryllifolius
facts:
  description: Pandan is a tropical plant whose fragrant leaves flavour rice and sweets. Grow it from rooted offshoots in moist soil and bright shade, above 15 °C.
