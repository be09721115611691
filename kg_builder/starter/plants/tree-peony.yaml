name: tree peony
kind: plant
category: shrub
scientific_name: Paeonia suffruticosa
facts:
  description: Tree peonies are woody shrubs that must not be cut down in autumn. Plant them with the graft 10–15 cm (4–6 in) below the surface, and remove only dead wood in spring.
