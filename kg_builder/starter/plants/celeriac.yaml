name: celeriac
kind: crop
category: root
scientific_name: Apium graveolens var. rapaceum
facts:
  description: Celeriac is a form of celery grown for its knobbly swollen base, which takes about six months from sowing.
  planting_method: To grow celeriac, sow indoors in early spring and plant out after frost, 30 cm apart in rich soil, without burying the crown. Keep it constantly moist and lift from autumn.
  frost_tolerance: Celeriac stands light frost, but needs cover in a hard freeze.
  drought_tolerance: Celeriac is sensitive to drought and needs steady moisture to crop well.
