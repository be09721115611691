name: jack-in-the-pulpit
kind: plant
category: herbaceous
scientific_name: Arisaema triphyllum
facts:
  description: Jack-in-the-pulpit is a woodland plant with three-part leaves, a hooded, striped flower and a cluster of red berries. Grow it in moist shade. All parts burn the mouth if eaten.
