name: lingonberry
kind: crop
category: fruit
scientific_name: Vaccinium vitis-idaea
facts:
  description: Lingonberry is a low northern evergreen with tart red berries. Grow it like a blueberry, in moist soil of pH 4.5–5.5, where summers are cool.
