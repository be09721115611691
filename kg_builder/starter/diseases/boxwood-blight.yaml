name: boxwood blight
kind: disease
category: fungus
aliases: [box blight, blight]
hosts: [boxwood]
facts:
  description: Boxwood blight is a fungal disease that quickly strips box hedges in mild, wet weather.
  symptoms:
    - Green stems get narrow black streaks.
    - Leaves have brown spots with dark edges and drop fast.
    - Bare patches spread up from the base.
    - A box hedge browns and sheds most of its leaves within days of warm rain, with white spores under the leaves.
  cause: Boxwood blight is caused by a Calonectria fungus, whose sticky spores travel on plants, tools and splashing water.
  prevention: Buy clean, tolerant plants, keep new ones apart for a month and clip only when dry.
  treatment: Bag infected plants and fallen leaves, and protect nearby box with a locally approved fungicide, following its label.
relations:
  caused_by: [Calonectria pseudonaviculata]
  controlled_by: [sanitation, resistant varieties, mulch]
