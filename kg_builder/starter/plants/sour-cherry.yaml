name: sour cherry
kind: crop
category: fruit
scientific_name: Prunus cerasus
aliases: [tart cherry, morello cherry, montmorency cherry, pie cherry]
facts:
  description: The sour cherry is a small, hardy tree whose sharp fruit is used for pies, jam and juice.
  family: Rosaceae
  hardiness_zone: 4–8
  height: 3–6 m
  time_to_bearing: 3–5 years
  pollination: Most sour cherries are self-fertile, so one tree will fruit.
  pruning: Prune sour cherries after harvest, removing some old wood to bring on new shoots.
  toxicity: Sour cherry flesh is safe, but crushed stones and wilted leaves release cyanide and can poison people, pets and livestock.
