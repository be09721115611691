name: dry sowing
kind: practice
category: planting
aliases: [dhul perni, dhool perni, dust sowing, dry planting]
facts:
  description: Dry sowing (dhul perni) is sowing in dry soil about a week before the rains are due. Do it only on heavy soil and with a firm forecast, since a light shower followed by drought kills the seed. For soybean and costly seed, wait for 75–100 mm of rain.
