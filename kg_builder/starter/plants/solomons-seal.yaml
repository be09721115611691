name: solomon's seal
kind: plant
category: herbaceous
scientific_name: Polygonatum
facts:
  description: Solomon's seal is a shade perennial with arching stems and hanging white bells. Plant the rhizomes 5 cm deep in leafy soil. Pick off the grey sawfly larvae that strip it in early summer. The berries are poisonous.
