name: rowan
kind: plant
category: tree
scientific_name: Sorbus aucuparia
aliases: [mountain ash]
facts:
  description: Rowan, or mountain ash, is a small, berrying tree for cool climates. In hot, dry places it suffers from sunscald, borers and fire blight, so mulch it, water in drought and cut out blackened shoots.
  symptoms: Rowan (mountain ash) shoots that blacken and hold their dead leaves have fire blight; prune well below the damage. The tree also declines in hot, dry soil. Rowan is not a true ash, so emerald ash borer does not attack it.
  frost_tolerance: Rowan is frost hardy once established.
