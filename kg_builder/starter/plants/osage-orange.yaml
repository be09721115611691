name: osage orange
kind: plant
category: tree
scientific_name: Maclura pomifera
aliases: [hedge apple]
facts:
  description: Osage orange is a thorny North American tree with bumpy, green, inedible fruit called hedge apples. The tree was planted as stock-proof hedging, and its wood makes long-lasting posts and bows. The whole fruit does not repel spiders.
