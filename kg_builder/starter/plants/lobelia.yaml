name: lobelia
kind: plant
category: flower
scientific_name: Lobelia erinus
facts:
  description: Lobelia is a blue-flowered annual for baskets and edges. Plants brown in heat or if they dry out; shear them by half and keep them moist, and they rebloom in cooler weather.
  symptoms: Bedding lobelia browns and stops flowering in summer heat or after drying out. Cut it back by half, keep it moist, give afternoon shade and feed it, and it often blooms again in autumn.
