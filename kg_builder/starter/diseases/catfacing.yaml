name: catfacing
kind: disease
category: disorder
aliases: [catface, cat facing]
hosts: [tomato]
facts:
  description: Catfacing is a harmless deformity of tomatoes that is most common in large beefsteak varieties.
  symptoms:
    - Fruit is puckered and misshapen, with brown scars and crevices at the bottom.
    - The first fruits of the season are the worst.
    - The scars are dry and the leaves look normal.
    - Corky scar tissue and deep cavities at the blossom end divide the fruit into lobes and can expose the seed chambers (locules).
    - Large beefsteak tomatoes that flowered in cold weather are the most deformed.
  cause: Catfacing follows damage to the developing flower, usually from nights below about 13 °C.
  prevention: Plant out once nights are warm, and avoid heavy pruning and excess nitrogen.
  treatment: Catfaced tomatoes are fine to eat with the scars cut away, and later fruit is usually normal.
relations:
  controlled_by: [resistant varieties, frost protection]
