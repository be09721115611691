name: red hot poker
kind: plant
category: flower
scientific_name: Kniphofia
aliases: [kniphofia, torch lily]
facts:
  description: Red hot pokers need full sun and soil that drains well in winter. Cut off spent spikes, leave the foliage until spring and divide only when they stop flowering well.
