name: sweetgum
kind: plant
category: tree
scientific_name: Liquidambar styraciflua
aliases: [liquidambar]
facts:
  description: Sweetgum is a large shade tree with star-shaped leaves and spiky seed balls. Corky ridges on its twigs are normal. The balls are best raked up, as sprays to prevent them need exact timing every year.
