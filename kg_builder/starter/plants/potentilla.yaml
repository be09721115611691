name: potentilla
kind: plant
category: shrub
scientific_name: Dasiphora fruticosa
aliases: [shrubby cinquefoil]
facts:
  description: Potentilla is a very hardy small shrub that flowers all summer in full sun. Cut it back by a third to a half in early spring when it gets twiggy.
  pruning: Cut shrubby potentilla back by a third to a half in early spring, and remove the oldest stems. A woody, sparse plant can be cut to 15 cm. Few flowers usually means shade.
