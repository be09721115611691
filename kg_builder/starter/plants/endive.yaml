name: endive
kind: crop
category: vegetable
scientific_name: Cichorium endivia
aliases: [escarole, frisee]
facts:
  description: Endive is a slightly bitter salad plant with curled or broad leaves, at its best in autumn.
  planting_method: To grow endive, sow in mid to late summer and thin to 30 cm. Keep it moist, and cover the dry heart with a plate for ten days before cutting to make it milder.
  frost_tolerance: Endive stands light frost, but needs cover in a hard freeze.
  shade_tolerance: Endive tolerates part shade, and crops with about four hours of sun a day.
