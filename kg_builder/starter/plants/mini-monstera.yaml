name: mini monstera
kind: plant
category: houseplant
scientific_name: Rhaphidophora tetrasperma
facts:
  description: Mini monstera is a fast climber for bright, indirect light, a chunky mix and a support. Water when the top is dry. Cuttings with a node root easily.
