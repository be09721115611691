name: pokkah boeng
kind: disease
category: fungus
aliases: [pokka boeng, top rot of sugarcane]
hosts: [sugarcane]
facts:
  description: Pokkah boeng is an airborne Fusarium disease of sugarcane tops in hot, humid monsoon weather.
  symptoms:
    - Pokkah boeng makes young sugarcane leaves pale at the base, wrinkled, twisted and short; in bad cases the top rots.
    - The crown leaves are crumpled and tangled, with red specks, in the rains, and the stalk may show knife-like cuts.
  treatment: To control pokkah boeng in sugarcane, spray copper oxychloride or carbendazim into the tops at first signs and repeat if needed, following the label. Remove canes with rotten tops. Mild cases recover when the weather dries.
