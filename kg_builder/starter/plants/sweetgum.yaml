name: sweetgum
kind: plant
category: tree
scientific_name: Liquidambar styraciflua
aliases: [liquidambar]
facts:
  description: Sweetgum is a large shade tree with star-shaped leaves and spiky seed balls. Corky ridges on its twigs are normal. The balls are best raked up, as sprays to prevent them need exact timing every year.
  control: To deal with sweetgum balls, rake them or use a rolling nut gatherer, and use them as coarse mulch. Growth regulators reduce them only if timed exactly at flowering each year. Rotundiloba is a nearly fruitless variety.
