name: cypress
kind: plant
category: tree
scientific_name: Cupressus
aliases: [italian cypress, lemon cypress]
facts:
  description: Cypresses are evergreen conifers for full sun and well-drained soil, which do not regrow from bare wood.
  symptoms: Italian cypress browns from spider mites, canker or overwatering; hose it down, cut out dead branches and let the soil dry between soakings. Potted lemon cypress goes crisp after drying out once or in warm rooms, and needs cool, bright conditions.
