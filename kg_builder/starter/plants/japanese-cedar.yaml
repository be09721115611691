name: japanese cedar
kind: plant
category: tree
scientific_name: Cryptomeria japonica
aliases: [cryptomeria]
facts:
  description: Japanese cedar is a fast conifer for moist soil in zones 6–9. Bronzing in winter and bark peeling in strips are normal, and squirrels often strip more for their nests. Prune out scattered brown tips, and water in drought.
