name: tree tomato
kind: crop
category: fruit
scientific_name: Solanum betaceum
aliases: [tamarillo]
facts:
  description: Tree tomato is a short-lived small tree of cool tropical hills with tangy, egg-shaped fruit.
  planting_method: To grow tree tomato, plant seedlings 2.5–3 m apart in drained soil sheltered from wind and frost. Stake and mulch them. Fruit comes in 18–24 months and continues for five or six years.
