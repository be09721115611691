name: mini monstera
kind: plant
category: houseplant
scientific_name: Rhaphidophora tetrasperma
facts:
  description: Mini monstera is a fast climber for bright, indirect light, a chunky mix and a support. Water when the top is dry. Cuttings with a node root easily.
  symptoms: Mini monstera leaves that are small and unsplit need more light and a pole to climb. Yellow lower leaves usually mean wet soil, and curling ones thirst or spider mites.
  propagation: Propagate mini monstera from a stem piece with at least one node and a leaf, in water or damp moss. Pot it when the roots are 5 cm long. The parent resprouts below the cut.
