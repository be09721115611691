name: star fruit
kind: crop
category: fruit
scientific_name: Averrhoa carambola
aliases: [carambola]
facts:
  description: Star fruit or carambola is a small tropical tree whose ribbed yellow fruit is eaten whole. Grafted trees bear in 1–3 years, in sun and shelter. People with kidney disease must not eat it.
  symptoms: Star fruit trees yellow and drop leaves in cold, wind, drought or alkaline soil. Shelter and mulch the tree, water evenly, and give chelated iron if young leaves have green veins.
  origin: Star fruit comes from South-East Asia and is grown today in Malaysia, Taiwan, India and Brazil, and in Florida and Hawaii in the United States.
