name: plumbago
kind: plant
category: shrub
scientific_name: Plumbago auriculata
facts:
  description: Plumbago is a sprawling, blue-flowered shrub for sun in warm climates. Cut it back hard in late winter, as it flowers on new growth. After light frost it regrows from the roots.
  pruning: Prune plumbago hard in late winter, as it flowers on new growth, and give it full sun. After a freeze it usually regrows from the roots in zones 8–9.
