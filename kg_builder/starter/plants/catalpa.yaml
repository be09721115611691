name: catalpa
kind: plant
category: tree
scientific_name: Catalpa
aliases: [northern catalpa, indian bean tree]
facts:
  description: Catalpas are tough, fast-growing trees with huge leaves, white flowers and long pods.
  symptoms: Catalpas leaf out very late, and frost may blacken the first leaves, but they soon make more. Young trees that are broken or killed back usually resprout strongly; keep one shoot as the new trunk.
