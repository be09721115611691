name: huckleberry
kind: crop
category: fruit
scientific_name: Vaccinium ovatum
facts:
  description: Huckleberries are North American shrubs related to blueberries, prized for their small, intensely flavoured fruit. They are slow to grow and hard to transplant, so established bushes are worth keeping.
  planting_method: To grow huckleberries, buy potted plants and set them in acid, humus-rich soil in part shade. Mulch with bark and keep moist. They take three to five years to crop.
