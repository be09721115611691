name: brunfelsia
kind: plant
category: shrub
scientific_name: Brunfelsia
facts:
  description: Brunfelsia, or yesterday-today-and-tomorrow, has flowers that fade from purple to white. Grow it in part shade and acid soil, free of frost. All parts, especially the berries, are very poisonous to dogs.
