name: boston ivy
kind: plant
category: climber
scientific_name: Parthenocissus tricuspidata
facts:
  description: Boston ivy is a self-clinging, deciduous climber for sun or shade. New plants often look limp or bare for a few weeks and grow little in the first year; water weekly and keep them from gutters and woodwork.
