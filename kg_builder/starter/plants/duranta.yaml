name: duranta
kind: plant
category: shrub
scientific_name: Duranta erecta
facts:
  description: Duranta is a quick tropical hedge shrub with blue flowers and orange berries, for full sun in frost-free gardens. Clip it often. The berries and leaves are poisonous to children and pets.
