name: helenium
kind: plant
category: herbaceous
scientific_name: Helenium
aliases: [sneezeweed]
facts:
  description: Helenium is a late-summer daisy in yellow, orange and red, for sun and moist soil. Pinch it in late spring and divide it every three years. The plant is poisonous to livestock.
