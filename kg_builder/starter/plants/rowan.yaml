name: rowan
kind: plant
category: tree
scientific_name: Sorbus aucuparia
aliases: [mountain ash]
facts:
  description: Rowan, or mountain ash, is a small, berrying tree for cool climates. In hot, dry places it suffers from sunscald, borers and fire blight, so mulch it, water in drought and cut out blackened shoots.
