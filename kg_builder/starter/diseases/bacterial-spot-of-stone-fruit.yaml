name: bacterial spot of stone fruit
kind: disease
category: bacterium
aliases: [bacterial spot, bacterial shot hole]
hosts: [peach, plum, apricot, almond, cherry]
facts:
  description: Bacterial spot of stone fruit marks the leaves, fruit and twigs of peaches and their relatives in warm, wet, windy seasons.
  symptoms:
    - Small, angular, water-soaked leaf spots turn purple-brown, mostly near the tip and midrib, and drop out as shot holes.
    - Fruit gets dark, sunken pits that merge, crack and may ooze gum.
    - Spotted leaves turn yellow and fall early, and twigs carry dark cankers.
    - Peach leaves look tattered with yellow tips, and the fruit is freckled with small craters.
  cause: Bacterial spot of stone fruit is caused by the bacterium Xanthomonas arboricola pv. pruni, which overwinters in twigs and spreads in wind-driven rain.
  prevention: Plant resistant varieties from clean nurseries, shelter trees from wind and avoid overhead watering and excess nitrogen.
  treatment: Prune out cankered twigs in dry weather, and use a locally approved copper spray around bud break, following its label, as copper can scorch the leaves.
relations:
  caused_by: [Xanthomonas arboricola pv. pruni]
  controlled_by: [resistant varieties, pruning, copper fungicide]
