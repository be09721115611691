name: crossvine
kind: plant
category: climber
scientific_name: Bignonia capreolata
facts:
  description: Crossvine is a semi-evergreen, self-clinging North American climber with orange spring trumpets, less aggressive than trumpet vine. Grow it in sun in zones 6–9, and prune after flowering.
