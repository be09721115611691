name: katsura
kind: plant
category: tree
scientific_name: Cercidiphyllum japonicum
facts:
  description: Katsura is a shade tree with heart-shaped leaves that smell of burnt sugar in autumn. The tree needs moist soil, and scorches and drops its leaves in drought.
